#include "tracker.h"

#include <stdio.h>
#include <stdlib.h>

/* A ball that was last seen longer ago than this may have been kicked since. */
#define TRUSTED_BALL_AGE 2

double rcss_tracker_parameter(const tracker *world, const char *name, double fallback)
{
    for (int i = 0; i < world->parameter_count; i++) {
        const struct parameter *row = &world->parameters[i];
        if (row->type == world->own_type && strcmp(row->name, name) == 0)
            return row->value;
        if (row->type == ANY_TYPE && strcmp(row->name, name) == 0)
            fallback = row->value;
    }
    return fallback;
}

/* Bounded, so that no setting can make a prediction divide by zero or grow without end. */
static double bounded(const tracker *world, const char *name, double usual, double most)
{
    return ss_clamp(rcss_tracker_parameter(world, name, usual), 1e-3, most);
}

/* What is not known has the server's default. */
static void learn_physics(tracker *world)
{
    world->laws = (physics){
        .ball_decay = bounded(world, "ball_decay", 0.94, 0.999),
        .ball_size = bounded(world, "ball_size", 0.085, 100),
        .ball_speed_max = bounded(world, "ball_speed_max", 3, 100),
        .player_decay = bounded(world, "player_decay", 0.4, 0.999),
        .player_size = bounded(world, "player_size", 0.3, 100),
        .inertia_moment = bounded(world, "inertia_moment", 5, 100),
        .kickable_margin = bounded(world, "kickable_margin", 0.7, 100),
        .kick_power_rate = bounded(world, "kick_power_rate", 0.027, 100),
        .seconds_per_cycle = bounded(world, "simulator_step", 100, 60000) / 1000,
    };
}

static void add_parameters(tracker *world, const rcss_message *message)
{
    const rcss_settings *list = message->settings;
    int type = ANY_TYPE;
    for (int i = 0; i < list->count; i++)
        if (message->kind == RCSS_MSG_PLAYER_TYPE && strcmp(list->settings[i]->name, "id") == 0)
            type = (int)ss_clamp(list->settings[i]->value, 0, 1e9);
    for (int i = 0; i < list->count && world->parameter_count < MOST_PARAMETERS; i++) {
        struct parameter *row = &world->parameters[world->parameter_count];
        *row = (struct parameter){.type = type, .value = list->settings[i]->value};
        snprintf(row->name, sizeof row->name, "%s", list->settings[i]->name);
        world->parameter_count += !isnan(row->value);
    }
    learn_physics(world);
}

void rcss_tracker_start(tracker *world, const char *team, int number)
{
    static const rcss_see nothing;
    /* The name may be the one that this tracker holds. */
    char name[sizeof world->team] = "";
    snprintf(name, sizeof name, "%s", team);
    memset(world, 0, sizeof *world);
    world->state = (rcss_state){.team = memcpy(world->team, name, sizeof name),
                                .number = number,
                                .mode_name = world->mode_name,
                                .body = &world->body,
                                .see = &nothing,
                                .see_age = NEVER,
                                .position_age = NEVER,
                                .ball_age = NEVER};
    world->body.view_width = RCSS_NORMAL;
    learn_physics(world);
}

static double or_zero(double value)
{
    return isnan(value) ? 0 : value;
}

static int older(int age)
{
    return age < NEVER ? age + 1 : NEVER;
}

/* Before version 6 the direction is not told, and a player mostly runs straight ahead. */
static ss_vec own_velocity(const tracker *world)
{
    const rcss_body *body = &world->body;
    return polar(or_zero(body->speed), isnan(body->speed_direction)
                                           ? world->state.body_direction
                                           : world->state.face_direction + body->speed_direction);
}

static ss_vec limited(ss_vec v, double most)
{
    return ss_length(v) > most ? ss_scale(ss_unit(v), most) : v;
}

static void roll_ball(tracker *world, double power, double direction)
{
    rcss_state *state = &world->state;
    double distance = fmin(state->ball_distance, kick_reach(&world->laws));
    double rate = kick_rate(&world->laws, distance, state->ball_direction);
    ss_vec kick = polar(ss_clamp(power, -100, 100) * rate,
                        state->body_direction + ss_clamp(direction, -180, 180));
    ss_vec step = limited(ss_add(state->ball_velocity, kick), world->laws.ball_speed_max);
    state->ball_position = ss_add(state->ball_position, step);
    /* The server reverses what collides, at a tenth of its speed. */
    state->ball_velocity =
        ss_scale(step, world->laws.ball_decay * (world->body.hit_ball ? -0.1 : 1));
    state->ball_age = older(state->ball_age);
}

static void begin_cycle(tracker *world, const rcss_body *body)
{
    rcss_state *state = &world->state;
    intent given = world->intended.command ? world->intended : (intent){""};
    bool kicked = rcss_is_command(given.command, "kick") && body->kicks > world->body.kicks;
    bool turned = rcss_is_command(given.command, "turn") && body->turns > world->body.turns;
    bool moved = rcss_is_command(given.command, "move") && body->moves > world->body.moves;
    world->body = *body;
    roll_ball(world, kicked ? given.first : 0, given.second);
    double turn = ss_clamp(given.first, -180, 180) / turn_slowing(&world->laws, state->velocity);
    state->body_direction = wrap_degrees(state->body_direction + (turned ? turn : 0));
    state->face_direction = wrap_degrees(state->body_direction + or_zero(body->head_angle));
    state->velocity = own_velocity(world);
    if (moved)
        state->position = ss_xy(given.first, given.second);
    else if (state->mode != RCSS_BEFORE_KICK_OFF)
        state->position = ss_along(state->position, state->velocity, 1 / world->laws.player_decay);
    state->see_age = older(state->see_age);
    state->position_age = older(state->position_age);
    world->intended = (intent){0};
    world->cycles++;
}

static void see_ball(tracker *world, const rcss_object *ball, rcss_pose pose, ss_vec expected)
{
    rcss_state *state = &world->state;
    rcss_object placed = *ball;
    if (isnan(placed.distance))
        placed.distance = state->ball_age < NEVER ? ss_length(expected) : 10;
    state->ball_position = rcss_position_of(&placed, pose);
    ss_vec velocity = rcss_velocity_of(ball, pose, state->velocity);
    if (isnan(velocity.x)) {
        /* Close by, a surprise in its place is more than rounding, and shows a change of speed. */
        ss_vec surprise = ss_sub(ss_sub(state->ball_position, pose.position), expected);
        bool telling = ball->behind && state->ball_age == 1 && ss_length(surprise) > 0.3;
        velocity = ss_along(state->ball_velocity, surprise, telling ? world->laws.ball_decay : 0);
    }
    state->ball_velocity = limited(velocity, world->laws.ball_speed_max);
    state->ball_age = 0;
}

static void take_sight(tracker *world, const rcss_see *see)
{
    rcss_state *state = &world->state;
    ss_vec expected_ball = ss_sub(state->ball_position, state->position);
    rcss_pose pose = {state->position, state->face_direction};
    if (rcss_locate(see, state->side, &pose)) {
        state->position = pose.position;
        state->face_direction = pose.face;
        state->body_direction = wrap_degrees(pose.face - or_zero(world->body.head_angle));
        state->velocity = own_velocity(world);
        state->position_age = 0;
    }
    if (see->ball)
        see_ball(world, see->ball, pose, expected_ball);
    state->see = see;
    state->see_age = 0;
}

static void set_mode(tracker *world, const char *name, rcss_mode mode, rcss_side side)
{
    if (mode == RCSS_NO_MODE)
        return;
    snprintf(world->mode_name, sizeof world->mode_name, "%s", name);
    world->state.mode = mode;
    world->state.mode_side = side;
    if (mode != RCSS_PLAY_ON && mode != RCSS_SHOOT_OUT)
        world->state.ball_velocity = ss_xy(0, 0);
}

static void hear_referee(tracker *world, const rcss_hear *hear)
{
    rcss_state *state = &world->state;
    set_mode(world, hear->text, hear->mode, hear->side);
    long goals = hear->mode == RCSS_AFTER_GOAL && hear->side
                     ? strtol(strrchr(hear->text, '_') + 1, NULL, 10)
                     : 0;
    if (goals > 0 && goals < 1000000000)
        *(hear->side == state->side ? &state->our_goals : &state->their_goals) = (int)goals;
}

static void relate_ball(tracker *world)
{
    rcss_state *state = &world->state;
    state->ball_distance = ss_distance(state->position, state->ball_position);
    state->ball_direction =
        rcss_angle_to(state->position, state->body_direction, state->ball_position);
    /* A close ball is always felt, so a sight without it shows that it is gone. */
    bool gone = state->see_age < state->ball_age;
    state->ball_kickable = !gone && state->ball_age <= TRUSTED_BALL_AGE &&
                           state->ball_distance <= kick_reach(&world->laws);
}

bool rcss_tracker_update(tracker *world, const rcss_message *message)
{
    rcss_state *state = &world->state;
    bool began = false;
    if (message->body) {
        /* A sense_body that was asked for looks like any other, but cannot bring a new time. */
        began = message->time > state->time || world->bodies_asked_for == 0;
        world->bodies_asked_for -= !began;
        if (began)
            begin_cycle(world, message->body);
        state->time = message->time;
    } else if (message->see) {
        take_sight(world, message->see);
    } else if (message->hear && message->hear->speaker == RCSS_REFEREE) {
        hear_referee(world, message->hear);
    } else if (message->welcome) {
        const rcss_welcome *welcome = message->welcome;
        state->side = welcome->side;
        state->number = welcome->number ? welcome->number : state->number;
        set_mode(world, welcome->mode_name, welcome->mode, welcome->mode_side);
    } else if (message->score) {
        state->our_goals = message->score->ours;
        state->their_goals = message->score->theirs;
    } else if (message->settings) {
        add_parameters(world, message);
    } else if (message->type_change && message->type_change->type >= 0 &&
               message->type_change->number == state->number) {
        world->own_type = message->type_change->type;
        learn_physics(world);
    } else if (message->kind == RCSS_MSG_ERROR) {
        state->server_errors++;
    }
    relate_ball(world);
    return began;
}
