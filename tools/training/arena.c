#include "arena.h"

#include <string.h>

#include "game/state.h"
#include "plan/hazards.h"

/* In goals. A foul also costs whatever comes of its restart. */
#define CHARGE_COST 0.7
#define STALL_COST 0.02F
#define TERRITORY 0.0015    /* For each move with the ball at their goal... */
#define DEAD_BALL 0.3       /* ...unless it is slower than this. To wedge it there must not pay. */
#define OWN_SHARE 0.5F      /* Of a foul's cost, which the robot that made it pays again. */
#define HAZARD_SHARE 0.015F /* The same for each move at the edge of a foul. */
#define STALL_DISTANCE 6.0

enum {
    MOVES_BETWEEN_KEPT = 12
};

static bool has_view(const arena *self, colour side)
{
    return !self->host.game->settings.no_view[side];
}

/* Without delay or noise a view is all but the true world, which costs far less. */
static void look(arena *self, bool restarted)
{
    const ss_game *game = self->host.game;
    for (colour side = YELLOW; side <= BLUE; side++) {
        ss_view view = game->senses[side].view;
        if (!has_view(self, side)) {
            view.world = side == BLUE ? ss_turned_world(&game->pitch.world) : game->pitch.world;
            view.delay = 0;
        }
        view.restart = side == BLUE ? turned_restart(game->restart) : game->restart;
        view.restart_age = restarted ? 0 : game->kick.cycles + (view.restart.kind != SS_SHOOT_OUT);
        ss_follow_position(&self->positions[side], &view, MOVE_CYCLES);
    }
}

/* Formations vary, so that no one of them is learnt by heart. */
static void place_side(arena *self, grounds *shared)
{
    ss_game *game = self->host.game;
    const ss_placement *asked = ss_game_placement(game);
    ss_formation formation = ss_default_formation(&asked->restart);
    bool varied = by_chance(&shared->random, 0.4);
    if (by_chance(&shared->random, 0.8))
        ss_place_robots(shared->placer, asked, &formation);
    for (int i = 0; i < SS_TEAM_SIZE && varied; i++) {
        formation.robots[i].position.x += (i ? 4 : 0) * ss_random_normal(&shared->random);
        formation.robots[i].position.y += 4 * ss_random_normal(&shared->random);
        formation.robots[i].heading += (i ? 0.3 : 0.05) * ss_random_normal(&shared->random);
    }
    ss_game_place(game, &formation);
}

static void place_sides(arena *self, grounds *shared)
{
    while (self->host.game->need == SS_NEED_PLACEMENT)
        place_side(self, shared);
    hosted_begin(&self->host);
    look(self, true);
}

void begin_game(arena *self, grounds *shared)
{
    ss_random *random = &shared->random;
    player *module = by_chance(random, self->module_share) ? self->module : NULL;
    self->host.players[BLUE] = module;
    start *begun = &self->begun;
    *begun = random_start(random, &shared->course, module);
    if (begun->kind == FAILURE && shared->failure_count >= KEPT_FAILURES && !module) {
        const start *failure = &shared->failures[pick(random, KEPT_FAILURES)];
        begun->world = failure->world;
        begun->settings.rules = failure->settings.rules;
        begun->blue_speed = failure->blue_speed;
        memcpy(begun->habits, failure->habits, sizeof begun->habits);
    }
    for (int i = 0; i < SS_TEAM_SIZE && module; i++)
        begun->habits[i] = MOVE_BRAKE;
    if (module) {
        begun->settings.no_view[BLUE] = true;
        begun->cycles *= 2;
        player_start(module, &(player_setup){BLUE, begun->settings.rules, ss_random_bits(random)});
    }
    ss_game_start_from(self->host.game, &begun->settings, &begun->world, &(ss_restart){0});
    if (begun->kind == SET_PIECE || begun->kind == SHOOT_OUT)
        ss_game_restart(self->host.game, &begun->restart);
    if (module && begun->kind == SHOOT_OUT)
        player_period(module, SS_SHOOT_OUT_PERIOD);
    self->positions[YELLOW] = self->positions[BLUE] = ss_first_position();
    self->moves = 0;
    shared->by_start[begun->kind].games += !module;
    place_sides(self, shared);
}

static void keep_failure(const arena *self, grounds *shared)
{
    if (self->moves < 2 * MOVES_BETWEEN_KEPT || self->begun.kind == SHOOT_OUT)
        return;
    start *kept = &shared->failures[shared->failure_count++ % KEPT_FAILURES];
    *kept = self->begun;
    kept->world = self->earlier[0];
}

static void judge_event(const arena *self, const ss_event *event, tally *counts, outcome *result)
{
    float *own = &result->rewards[event->side];
    float *other = &result->rewards[other_side(event->side)];
    const rule_book *book = self->host.game->referee.book;
    bool scored = event->kind == SS_EVENT_KICK_SCORED ||
                  (event->kind == SS_EVENT_GOAL && event->reason != SS_WALL_PUSHING);
    result->ended |= scored || event->kind == SS_EVENT_KICK_MISSED;
    *own += (float)scored;
    *other -= (float)scored;
    counts->goals[event->side] += scored;
    if (event->kind == SS_EVENT_STOPPAGE) {
        *own -= STALL_COST;
        *other -= STALL_COST;
    }
    if (event->kind != SS_EVENT_FOUL)
        return;
    bool charge = event->reason == SS_KEEPER_CHARGE;
    (charge ? counts->charges : counts->fouls)[event->side]++;
    double cost = charge                             ? CHARGE_COST
                  : event->reason == SS_WALL_PUSHING ? wall_pushing_cost(book)
                                                     : FOUL_COST;
    *own -= (float)cost;
    cost += event->reason == SS_DEFENDER_CROWDING ? PENALTY_COST : 0;
    result->blames[event->robot] += OWN_SHARE * (float)cost;
    /* To shove a parked robot into a foul is no way to free the ball. */
    result->ended |= self->begun.kind == BLOCKED && event->side == BLUE &&
                     self->begun.habits[event->robot - SS_TEAM_SIZE] == MOVE_BRAKE;
}

static void drive(arena *self, colour side, ss_wheels wheels[SS_TEAM_SIZE])
{
    const ss_game *game = self->host.game;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        ss_robot body = game->pitch.world.robots[(int)side * SS_TEAM_SIZE + i];
        if (has_view(self, side))
            body = game->senses[side].view.world.robots[i];
        else if (side == BLUE)
            body = (ss_robot){turned(body.position), turned_heading(body.heading),
                              turned(body.velocity), body.turn_rate};
        if (side == BLUE)
            self->orders[side][i].speed =
                lesser(self->orders[side][i].speed, self->begun.blue_speed);
        wheels[i] =
            has(self->positions[side].playing, i)
                ? ss_obey(ss_physics_of(game->settings.rules), &body, &self->orders[side][i])
                : (ss_wheels){0, 0};
    }
}

static void play_cycle(arena *self)
{
    hosted_game *host = &self->host;
    if (host->players[BLUE])
        hosted_next(host);
    else
        drive(self, BLUE, &host->now.wheels[SS_TEAM_SIZE]);
    drive(self, YELLOW, host->now.wheels);
    hosted_step(host);
}

static double territory(const ss_ball *ball)
{
    ss_vec at = ball->position;
    return (ss_distance(at, ss_xy(-SS_FIELD_X, 0)) - ss_distance(at, ss_xy(SS_FIELD_X, 0))) /
           (2 * SS_FIELD_X) * lesser(1, ss_length(ball->velocity) / DEAD_BALL);
}

static void blame_hazards(const ss_game *game, outcome *result)
{
    frame seen = ss_frame_of(&game->pitch.world);
    for (colour side = YELLOW; side <= BLUE; side++) {
        double hazards[SS_TEAM_SIZE];
        ss_find_hazards(game->referee.book, &seen, side, CHARGE_COST, hazards);
        for (int i = 0; i < SS_TEAM_SIZE; i++)
            result->blames[(int)side * SS_TEAM_SIZE + i] += HAZARD_SHARE * (float)hazards[i];
    }
}

outcome play_move(arena *self, grounds *shared)
{
    ss_game *game = self->host.game;
    tally *counts =
        self->host.players[BLUE] ? &self->against_module : &shared->by_start[self->begun.kind];
    if (self->moves++ % MOVES_BETWEEN_KEPT == 0) {
        if (ss_distance(self->earlier[0].ball.position, game->pitch.world.ball.position) <
                STALL_DISTANCE &&
            by_chance(&shared->random, 0.2))
            keep_failure(self, shared);
        self->earlier[0] = self->earlier[1];
        self->earlier[1] = game->pitch.world;
    }
    float ground = (float)(TERRITORY * territory(&game->pitch.world.ball));
    outcome result = {{ground, -ground}};
    for (int t = 0; !result.ended && (game->need == SS_NEED_STEP ||
                                      (game->need == SS_NEED_WHEELS && t < MOVE_CYCLES));
         t++) {
        play_cycle(self);
        counts->cycles++;
        for (int i = 0; i < game->event_count; i++)
            judge_event(self, &game->events[i], counts, &result);
    }
    result.ended |= game->need == SS_NEED_NOTHING;
    if (game->need == SS_NEED_WHEELS && self->begun.kind != SHOOT_OUT)
        blame_hazards(game, &result);
    if (result.rewards[YELLOW] < -FOUL_COST / 2)
        keep_failure(self, shared);
    if (result.ended)
        begin_game(self, shared);
    else if (game->need == SS_NEED_PLACEMENT)
        place_sides(self, shared);
    else
        look(self, false);
    return result;
}
