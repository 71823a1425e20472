#include "environment/episode.h"

#include <string.h>

#include "environment/rewards.h"
#include "game/state.h"
#include "plan/hazards.h"

/* About what is left of the noise in a team's view. */
#define PLACE_ERROR 0.06
#define SPEED_ERROR 0.04
#define HEADING_ERROR 0.008

#define KEPT_STALLS 0.1
#define CUT_STALLS 0.02 /* At each step. The rest show the value what the referee then does. */

enum {
    CYCLES_BETWEEN_KEPT = 36,
    LONG_STALL = 40
};

/* A team knows the commands that its own robots are still to obey. Of the others it knows only how
 * they moved `delay` cycles ago, so it misses how they have sped up and turned since. */
static void feign_delay(const episode *self, colour side, ss_world *world)
{
    double cycles = lesser(self->age, self->rules->settings.layout.repeat);
    double share = lesser(self->feigned_delay, self->age) / cycles;
    for (int i = side == BLUE ? 0 : SS_TEAM_SIZE, end = i + SS_TEAM_SIZE; i < end; i++) {
        ss_robot *robot = &world->robots[i];
        ss_vec missed = ss_scale(ss_sub(self->before.robots[i].velocity, robot->velocity), share);
        double missed_turn = share * (self->before.robots[i].turn_rate - robot->turn_rate);
        double span = (self->feigned_delay + 1) / 2.0;
        *robot = (ss_robot){ss_along(robot->position, missed, span),
                            wrapped(robot->heading + span * missed_turn),
                            ss_add(robot->velocity, missed), robot->turn_rate + missed_turn};
    }
}

/* One draw gives four even errors. */
static void blur(ss_random *random, ss_vec *position, ss_vec *velocity, double *heading)
{
    uint64_t bits = ss_random_bits(random);
    double errors[4];
    for (int i = 0; i < COUNT_OF(errors); i++)
        errors[i] = (int16_t)(bits >> 16 * i) * (1.7 / INT16_MAX);
    *position = ss_along(*position, ss_xy(errors[0], errors[1]), PLACE_ERROR);
    *velocity = ss_along(*velocity, ss_xy(errors[2], errors[3]), SPEED_ERROR);
    *heading += HEADING_ERROR * (int8_t)bits * (1.7 / INT8_MAX);
}

const ss_view *episode_view(episode *self, colour side)
{
    const ss_game *game = self->host.game;
    if (!game->settings.no_view[side])
        return &game->senses[side].view;
    ss_view *view = &self->views[side];
    ss_world *world = &view->world;
    *world = game->pitch.world;
    if (self->feigned_delay > 0 && self->age > 0)
        feign_delay(self, side, world);
    if (self->feigned_noise) {
        blur(&self->random, &world->ball.position, &world->ball.velocity, &(double){0});
        for (ss_robot *robot = world->robots; robot < world->robots + SS_ROBOTS; robot++)
            blur(&self->random, &robot->position, &robot->velocity, &robot->heading);
    }
    if (side == BLUE)
        *world = ss_turned_world(world);
    view->rules = game->settings.rules;
    view->physics = ss_physics_of(view->rules);
    view->cycle = game->cycle;
    view->restart = side == BLUE ? turned_restart(game->restart) : game->restart;
    view->restart_age = self->age;
    view->delay = self->feigned_delay + game->settings.delay;
    return view;
}

/* Has the opponent answer for this cycle. False at the end of the game, or on a fault. */
static bool next_cycle(episode *self, error *problem)
{
    player *rival = self->host.players[BLUE];
    if (rival)
        rival->steps++;
    if (hosted_next(&self->host))
        return true;
    if (rival && has_faulted(&rival->incidents))
        set_error(problem, "the opponent %s %s%s%s", rival->team->label,
                  rival->incidents.first[INCIDENT_FAULT].cause,
                  rival->incidents.last_lines[0] ? "\n" : "", rival->incidents.last_lines);
    return false;
}

static void play_cycle(episode *self, const ss_world *next)
{
    if (self->watch)
        self->watch(self->watch_context, &self->host.now);
    hosted_step_to(&self->host, next);
}

bool episode_resume_play(episode *self, error *problem)
{
    self->age = 0;
    while (next_cycle(self, problem)) {
        if (!self->host.detail.whistled || self->current.drill) {
            /* While its first command was on its way, a kicker's time would have run. */
            self->host.game->kick.cycles += self->feigned_delay;
            return true;
        }
        play_cycle(self, NULL);
    }
    return false;
}

static void keep_moment(episode *self)
{
    if (!self->mixed || self->host.game->cycle < 2 * CYCLES_BETWEEN_KEPT ||
        self->drawn.kind == SHOOT_OUT)
        return;
    self->moments = self->moments ? self->moments : allocate(KEPT_MOMENTS, sizeof *self->moments);
    drawn_start *kept = &self->moments[self->moment_count++ % KEPT_MOMENTS];
    *kept = self->drawn;
    kept->world = self->earlier[0];
}

void episode_open_step(episode *self)
{
    self->before = self->host.game->pitch.world;
    self->results[YELLOW] = self->results[BLUE] = (outcome){0};
    double *territory = &self->territories[self->opponent];
    if (self->drawn.kind == OPEN_PLAY && !self->current.drill)
        *territory = territory_after(*territory, &self->before.ball, ACTION_CYCLES);
    if (self->mixed && self->states[YELLOW].stall > LONG_STALL &&
        by_chance(&self->random, CUT_STALLS))
        self->drawn.cycles = self->host.game->cycle + self->rules->settings.layout.repeat;
    if (!self->mixed ||
        self->host.game->cycle % CYCLES_BETWEEN_KEPT >= self->rules->settings.layout.repeat)
        return;
    if (ss_distance(self->earlier[0].ball.position, self->before.ball.position) < STALL_DISTANCE &&
        by_chance(&self->random, KEPT_STALLS))
        keep_moment(self);
    self->earlier[0] = self->earlier[1];
    self->earlier[1] = self->before;
}

static bool in_play(const episode *self)
{
    const ss_game *game = self->host.game;
    return game->need == SS_NEED_WHEELS && game->cycle < self->drawn.cycles;
}

static ss_wheels obey(episode *self, int robot)
{
    const ss_game *game = self->host.game;
    colour side = (colour)(robot / SS_TEAM_SIZE);
    ss_robot body = game->pitch.world.robots[robot];
    if (!game->settings.no_view[side]) {
        body = game->senses[side].view.world.robots[robot % SS_TEAM_SIZE];
        if (side == BLUE)
            body = (ss_robot){turned(body.position), turned_heading(body.heading),
                              turned(body.velocity), body.turn_rate};
    }
    return ss_obey(ss_physics_of(game->settings.rules), &body, &self->orders[robot]);
}

static void drive_by_habit(episode *self, ss_wheels wheels[SS_TEAM_SIZE])
{
    const ss_view *view = NULL;
    for (int i = 0; i < SS_TEAM_SIZE && !self->host.players[BLUE]; i++) {
        if (self->drawn.habits.robots[i].does == NO_HABIT)
            continue;
        view = view ? view : episode_view(self, BLUE);
        wheels[i] = has(self->states[BLUE].playing, i) ? plain_wheels(&self->drawn.habits, view, i)
                                                       : (ss_wheels){0, 0};
    }
}

void episode_drive(episode *self)
{
    const environment_settings *settings = &self->rules->settings;
    ss_wheels *wheels = self->host.now.wheels;
    ptrdiff_t outputs = settings->layout.robot == POLICY_WHOLE_TEAM ? 2 * SS_TEAM_SIZE : 2;
    for (int side = 0; side < settings->sides && !settings->planned; side++) {
        /* Wheels need no view, and it takes longer to make than they do. */
        bool sees = settings->layout.action != POLICY_WHEELS || self->planner;
        const ss_view *view = sees ? episode_view(self, (colour)side) : NULL;
        policy_drive(&settings->layout, view,
                     self->rules->arrays.actions + (self->row + side) * outputs,
                     wheels + (ptrdiff_t)side * SS_TEAM_SIZE);
        if (self->planner)
            ss_play_team(self->planner, view, wheels);
    }
    for (int robot = 0; robot < SS_ROBOTS && !self->wide; robot++)
        if (has(self->ordered, robot))
            wheels[robot] = obey(self, robot);
    drive_by_habit(self, wheels + SS_TEAM_SIZE);
    if (self->current.frozen)
        trial_hold_frozen(&self->current, &self->host);
}

/* To shove a parked robot into a foul is no way to free a blocked ball. */
static bool ends_mixed_start(const episode *self, const ss_event *event)
{
    return event->kind == SS_EVENT_KICK_MISSED ||
           (event->kind == SS_EVENT_FOUL && self->drawn.kind == BLOCKED && event->side == BLUE &&
            !self->host.players[BLUE] &&
            self->drawn.habits.robots[event->robot - SS_TEAM_SIZE].does == PARKS);
}

bool episode_advance(episode *self, const ss_world *next, error *problem)
{
    const ss_game *game = self->host.game;
    if (game->need != SS_NEED_WHEELS) /* A drill may be over at its very placement. */
        return false;
    play_cycle(self, next);
    self->age++;
    self->results[BLUE].played = ++self->results[YELLOW].played;
    for (const ss_event *event = game->events; event < game->events + game->event_count; event++) {
        count_event(event, game->settings.rules, self->rules->settings.planned, self->results);
        self->results->terminated |= self->mixed && ends_mixed_start(self, event);
    }
    bool shown = self->host.players[BLUE] || self->watch;
    return in_play(self) && (!shown || next_cycle(self, problem)) &&
           self->age % self->rules->settings.layout.repeat != 0;
}

static void end_drill(episode *self)
{
    trial_judge(&self->current, &self->host);
    for (colour side = YELLOW; side <= BLUE; side++) {
        outcome *result = &self->results[side];
        result->success = self->current.success == (side == YELLOW);
        result->terminated = self->host.game->need != SS_NEED_WHEELS;
        result->truncated = !result->terminated;
    }
}

static void follow_stoppage(episode *self, error *problem)
{
    outcome *results = self->results;
    const ss_game *game = self->host.game;
    bool over = results->terminated || ((self->mixed || self->rules->settings.stop_at_goal) &&
                                        results->scored + results->conceded > 0);
    bool time_up = !over && (game->need == SS_NEED_WHEELS || !episode_resume_play(self, problem) ||
                             !in_play(self));
    for (int side = 0; side < 2; side++) {
        results[side].terminated = over;
        results[side].truncated = time_up;
        results[side].success =
            (over || time_up) && game->score.goals[side] + game->score.shoot_out_goals[side] >
                                     game->score.goals[!side] + game->score.shoot_out_goals[!side];
    }
}

void episode_close_step(episode *self, error *problem)
{
    const episode_rules *rules = self->rules;
    reward_play(&self->before, self->host.game, rules->settings.planned, self->results);
    /* A goal against a plain team is no rare event. */
    bool rare = !self->host.players[BLUE] && !rules->opponents[self->opponent].plain;
    if (self->results[YELLOW].reward < -FOUL_COST / 2 || (rare && self->results[YELLOW].scored))
        keep_moment(self);
    if (in_play(self))
        return;
    if (self->current.drill)
        end_drill(self);
    else
        follow_stoppage(self, problem);
    self->ended = self->results->terminated || self->results->truncated;
}
