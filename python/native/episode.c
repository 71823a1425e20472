#include "episode.h"

#include <stddef.h>

#include "game/state.h"

static const ss_view *view_of(const episode *self, int side)
{
    return ss_game_view(self->host.game, (colour)side);
}

static void observe(const episode_rules *rules, const episode *self)
{
    for (int side = 0; side < rules->learners; side++)
        policy_observe(&rules->settings.layout, &view_of(self, side)->world,
                       rules->arrays.observations + (ptrdiff_t)(self->row + side) * rules->inputs);
}

static void note_world(const episode_rules *rules, const episode *self, ss_world *worlds)
{
    const ss_world *world = ss_game_world(self->host.game);
    for (int side = 0; worlds && side < rules->learners; side++)
        worlds[self->row + side] = side == BLUE ? ss_turned_world(world) : *world;
}

/* Has the opponent answer for this cycle. False at the end of the game, or on a fault. */
static bool next_cycle(episode *self)
{
    if (hosted_next(&self->host))
        return true;
    const player *rival = self->host.players[BLUE];
    if (rival && has_faulted(&rival->incidents))
        set_error(&self->problem, "the opponent %s %s%s%s", rival->team->label,
                  rival->incidents.first[INCIDENT_FAULT].cause,
                  rival->incidents.last_lines[0] ? "\n" : "", rival->incidents.last_lines);
    return false;
}

/* Plays on through a ruling and its restart, until wheels are needed again. */
static bool resume_play(episode *self)
{
    while (next_cycle(self)) {
        if (!self->host.detail.whistled)
            return true;
        hosted_step(&self->host);
    }
    return false;
}

static void start_trial(const episode_rules *rules, episode *self, ss_game_settings game)
{
    player *rival = self->host.players[BLUE];
    team_roles roles;
    if (!trial_draw(&self->current, rules->drill, self->seed, self->number++, &self->problem))
        return;
    if (rival && rules->drill->by_role[BLUE] && ask_roles(rival, &roles))
        trial_cast(&self->current, BLUE, roles);
    trial_start(&self->current, &self->host, game);
    next_cycle(self);
}

static void start_match(episode *self, ss_game_settings game)
{
    ss_random random = ss_random_start(self->seed, self->number);
    game.seed = ss_random_bits(&random);
    game.seed = self->number ? game.seed : self->seed;
    game.ends_changed = self->number++ % 2;
    ss_game_start(self->host.game, &game);
    hosted_begin(&self->host);
    ss_random_bits(&random); /* This one would be yellow's. */
    player_setup setup = {BLUE, game.rules, ss_random_bits(&random)};
    if (self->host.players[BLUE])
        player_start(self->host.players[BLUE], &setup);
    resume_play(self);
}

void episode_start(const episode_rules *rules, episode *self)
{
    ss_game_settings game = rules->settings.game;
    game.no_view[BLUE] = rules->learners == 1;
    if (rules->drill)
        start_trial(rules, self, game);
    else
        start_match(self, game);
    const ss_game_settings *playing = &self->host.game->settings;
    ss_skills_free(self->planner);
    self->planner =
        policy_planner(&rules->settings.layout,
                       &(ss_setup){playing->rules, ss_physics_of(playing->rules), playing->seed});
    if (failed(&self->problem))
        return;
    self->ended = false;
    note_world(rules, self, rules->arrays.before);
    note_world(rules, self, rules->arrays.after);
    observe(rules, self);
}

static void drive(const episode_rules *rules, episode *self)
{
    ss_wheels *wheels = self->host.now.wheels;
    for (int side = 0; side < rules->learners; side++)
        policy_drive(&rules->settings.layout, view_of(self, side),
                     rules->arrays.actions + (ptrdiff_t)(self->row + side) * rules->outputs,
                     wheels + (ptrdiff_t)side * SS_TEAM_SIZE);
    if (self->planner)
        ss_play_team(self->planner, view_of(self, YELLOW), wheels);
    if (rules->drill)
        trial_hold_frozen(&self->current, &self->host);
}

static void count_events(const episode *self, outcome results[2])
{
    const event_list *events = &self->host.detail.events;
    for (const ss_event *event = events->items; event < events->items + events->count; event++) {
        results[event->side].scored += event->kind == SS_EVENT_GOAL;
        results[other_side(event->side)].conceded += event->kind == SS_EVENT_GOAL;
        results[event->side].fouls += event->kind == SS_EVENT_FOUL;
        results[event->side].touches += event->kind == SS_EVENT_TOUCH;
    }
}

/* Minus SS_FIELD_X in yellow's goal, and plus that in blue's. */
static double ball_advance(const episode *self)
{
    ss_vec ball = ss_game_world(self->host.game)->ball.position;
    return (ss_distance(ball, ss_xy(-SS_FIELD_X, 0)) - ss_distance(ball, ss_xy(SS_FIELD_X, 0))) / 2;
}

static bool in_play(const episode_rules *rules, const episode *self)
{
    return ss_game_need(self->host.game) == SS_NEED_WHEELS &&
           !(rules->drill && ss_game_cycle(self->host.game) >= rules->drill->cycles);
}

static void end_drill(episode *self, outcome *result)
{
    trial_judge(&self->current, &self->host);
    result->success = self->current.success;
    result->scored |= self->current.scored; /* A shoot-out kick is no goal of the game's. */
    result->conceded |= self->current.conceded;
    result->terminated = ss_game_need(self->host.game) != SS_NEED_WHEELS;
    result->truncated = !result->terminated;
}

static void follow_stoppage(const episode_rules *rules, episode *self, outcome results[2])
{
    bool golden = rules->settings.stop_at_goal && results->scored + results->conceded > 0;
    bool time_up = !golden && !resume_play(self);
    const int *goals = ss_game_score(self->host.game)->goals;
    for (int side = 0; side < 2; side++) {
        results[side].terminated = golden;
        results[side].truncated = time_up;
        results[side].success = (golden || time_up) && goals[side] > goals[!side];
    }
}

static void play(const episode_rules *rules, episode *self, outcome results[2])
{
    note_world(rules, self, rules->arrays.before);
    double from = ball_advance(self);
    while (in_play(rules, self)) {
        drive(rules, self);
        hosted_step(&self->host);
        count_events(self, results);
        if (!in_play(rules, self) || (self->host.players[BLUE] && !next_cycle(self)) ||
            policy_decides(&rules->settings.layout, view_of(self, YELLOW)))
            break;
    }
    note_world(rules, self, rules->arrays.after);
    results[YELLOW].progress = ball_advance(self) - from;
    results[BLUE].progress = -results[YELLOW].progress;
    if (!in_play(rules, self) && rules->drill)
        end_drill(self, results);
    else if (!in_play(rules, self))
        follow_stoppage(rules, self, results);
    self->ended = results->terminated || results->truncated;
    observe(rules, self);
}

void episode_step(const episode_rules *rules, episode *self)
{
    outcome results[2] = {{0}};
    if (self->ended)
        episode_start(rules, self);
    else
        play(rules, self, results);
    const int *goals = ss_game_score(self->host.game)->goals;
    for (int side = 0; side < rules->learners; side++) {
        outcome *result = &results[side];
        result->reward = result->scored - result->conceded + result->progress / (2 * SS_FIELD_X);
        result->cycles = ss_game_cycle(self->host.game);
        result->goals[0] = goals[side];
        result->goals[1] = goals[!side];
        rules->arrays.outcomes[self->row + side] = *result;
    }
}

static void prefetch(const void *start, size_t size)
{
    for (size_t at = 0; at < size; at += 64)
        __builtin_prefetch((const char *)start + at, 0, 2);
}

void episode_prefetch(const episode *self)
{
    const ss_game *game = self->host.game;
    prefetch(&self->ended, 1);
    prefetch(self->host.now.wheels, sizeof self->host.now.wheels);
    prefetch(game, offsetof(ss_game, pitch.queue));
    for (int side = 0; side < 2; side++)
        prefetch(&game->senses[side], offsetof(sensing, commands));
}
