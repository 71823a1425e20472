#include "environment/batch.h"

#include <string.h>

#include <simurosot/drive.h>

#include "game/state.h"
#include "physics/wheels.h"
#include "plan/field.h"
#include "wide/step.h"

enum {
    STEPS_OF_ONE_PHYSICS = 200
};

static unsigned plain_robots(const episode *game, colour side)
{
    unsigned robots = 0;
    for (int i = 0; i < SS_TEAM_SIZE && side == BLUE; i++)
        robots |= (unsigned)(game->drawn.habits.robots[i].does != NO_HABIT) << i;
    return robots;
}

/* Blue's habits and handicaps are for networks. A team plays as it is. */
static unsigned acting_robots(const episode *game, colour side)
{
    unsigned robots =
        game->states[side].playing & ALL_OURS & ~(game->current.frozen >> side * SS_TEAM_SIZE);
    return game->host.players[side] ? 0 : robots & ~plain_robots(game, side);
}

static const network *frozen_network(const episode *game)
{
    return game->rules->opponents[game->opponent].network;
}

static void observe_side(batch *self, colour side, unsigned lanes)
{
    const observer *kernel = ss_observer();
    wide_states states;
    side_view view;
    for (int lane = 0; lane < LANES; lane++) {
        episode *game = &self->episodes[lane % self->count];
        if (has(lanes, lane))
            ss_follow_state(&game->states[side], episode_view(game, side), ACTION_CYCLES);
        ss_put_state(&states, lane, &game->states[side]);
    }
    kernel->arrange(&view, &states);
    for (int place = 0; place < SS_TEAM_SIZE; place++) {
        float places[LANES];
        store_w(places, splat(place));
        kernel->observe(&self->seen[side][place], &view, places);
    }
}

static void write_inputs(const observation seen[SS_TEAM_SIZE], int lane, float *row)
{
    memset(row, 0, sizeof *row * SS_TEAM_SIZE * INPUTS);
    for (int place = 0; place < SS_TEAM_SIZE; place++) {
        ptrdiff_t robot = (ptrdiff_t)seen[place].robot[lane];
        for (int i = 0; i < INPUTS && robot != NOBODY; i++)
            row[robot * INPUTS + i] = (float)seen[place].inputs[lane][i] / INPUT_STEPS;
    }
}

static void write_row(batch *self, int lane, colour side)
{
    episode *game = &self->episodes[lane];
    const environment_settings *settings = &game->rules->settings;
    const environment_arrays *arrays = &game->rules->arrays;
    ptrdiff_t row = game->row + (int)side;
    outcome *result = &game->results[side];
    result->cycles = game->host.game->cycle;
    result->goals[0] = game->host.game->score.goals[side];
    result->goals[1] = game->host.game->score.goals[other_side(side)];
    result->opponent = game->opponent;
    result->start = game->start;
    bool learns = settings->planned && !game->ended && (side == YELLOW || !frozen_network(game));
    result->acting = learns ? acting_robots(game, side) : 0;
    if (!settings->planned)
        policy_observe(&settings->layout, &episode_view(game, side)->world,
                       arrays->observations + row * policy_inputs(&settings->layout));
    else if (arrays->observations)
        write_inputs(self->seen[side], lane, arrays->observations + row * SS_TEAM_SIZE * INPUTS);
    arrays->outcomes[row] = *result;
}

static void report(batch *self, unsigned lanes)
{
    const environment_settings *settings = &self->episodes->rules->settings;
    for (colour side = YELLOW; side <= BLUE && settings->planned; side++)
        observe_side(self, side, lanes);
    for (int lane = 0; lane < self->count; lane++)
        for (int side = 0; side < settings->sides && has(lanes, lane); side++)
            write_row(self, lane, (colour)side);
}

static void note_worlds(const episode *game)
{
    const environment_arrays *arrays = &game->rules->arrays;
    const ss_world *now = &game->host.game->pitch.world;
    for (int side = 0; arrays->before && side < game->rules->settings.sides; side++) {
        arrays->before[game->row + side] =
            side == BLUE ? ss_turned_world(&game->before) : game->before;
        arrays->after[game->row + side] = side == BLUE ? ss_turned_world(now) : *now;
    }
}

void batch_reset(batch *self, bool only_ended)
{
    unsigned started = 0;
    for (int lane = 0; lane < self->count; lane++) {
        episode *game = &self->episodes[lane];
        if (only_ended && !game->ended)
            continue;
        if (!episode_start(game, &self->problem))
            return;
        note_worlds(game);
        started |= 1U << lane;
    }
    if (started)
        report(self, started);
}

static void ask_network(const network *frozen, const observation seen[SS_TEAM_SIZE], int lane,
                        int actions[SS_TEAM_SIZE])
{
    int16_t inputs[SS_TEAM_SIZE][INPUTS];
    float logits[SS_TEAM_SIZE][LOGITS];
    for (int place = 0; place < SS_TEAM_SIZE; place++)
        memcpy(inputs[place], seen[place].inputs[lane], sizeof *inputs);
    ss_run_mlp(&frozen->policy, *inputs, SS_TEAM_SIZE, NULL, *logits);
    for (int place = 0; place < SS_TEAM_SIZE; place++)
        actions[place] = best_action(logits[place]);
}

static void give_orders(const batch *self, int lane, colour side)
{
    episode *game = &self->episodes[lane];
    const episode_rules *rules = game->rules;
    const observation *seen = self->seen[side];
    const network *frozen = side == BLUE ? frozen_network(game) : NULL;
    int first = (int)side * SS_TEAM_SIZE;
    int actions[SS_TEAM_SIZE] = {0};
    if (frozen)
        ask_network(frozen, seen, lane, actions);
    game->ordered |= (ALL_OURS & ~plain_robots(game, side)) << first;
    memset(&game->orders[first], 0, SS_TEAM_SIZE * sizeof *game->orders);
    for (int place = 0; place < SS_TEAM_SIZE; place++) {
        int robot = (int)seen[place].robot[lane];
        if (robot == NOBODY || !has(game->ordered & ~game->current.frozen, first + robot))
            continue;
        int action = actions[place];
        if (!frozen && (int)side < rules->settings.sides)
            action = rules->arrays.choices[(game->row + (int)side) * SS_TEAM_SIZE + robot];
        order *given = &game->orders[first + robot];
        *given = ss_order_for(&seen[place], lane, action);
        if (side == BLUE) {
            given->direction = turned(given->direction);
            given->speed = lesser(given->speed, game->drawn.blue_speed);
        }
    }
}

/* In a shoot-out, a host either holds the bystanders or ends the kick when they move. */
static void turn_wheels(const episode *game, wide_worlds *worlds, int lane)
{
    const ss_game *now = game->host.game;
    for (int i = 0; i < SS_ROBOTS; i++) {
        if (has(game->ordered, i))
            continue;
        bool held = now->score.period == SS_SHOOT_OUT_PERIOD &&
                    i % SS_TEAM_SIZE != now->kick.players[i / SS_TEAM_SIZE];
        ss_robot body = now->pitch.world.robots[i];
        apply_wheels(ss_physics_of(now->settings.rules), &body,
                     vec_in(&worlds->robots[i].axis, lane),
                     held ? (ss_wheels){0, 0} : legal_wheels(game->host.now.wheels[i]));
        ss_put_velocity(&worlds->robots[i], lane, &body);
    }
}

static void play_wide(batch *self, unsigned lanes)
{
    const wide_kernel *kernel = ss_wide_kernel();
    const ss_physics *physics = &self->physics;
    if (self->steps++ % STEPS_OF_ONE_PHYSICS == 0) {
        self->physics = *ss_physics_of(self->episodes->usual_rules);
        if (self->episodes->rules->settings.varied_physics)
            ss_spread_constants(&self->episodes->random, &self->physics);
    }
    wide_worlds worlds;
    wide_orders orders[SS_ROBOTS] = {0};
    unsigned obeying = 0;
    for (int lane = 0; lane < LANES; lane++) {
        const episode *game = has(lanes, lane) ? &self->episodes[lane] : NULL;
        ss_put_world(&worlds, lane, game ? &game->before : &(ss_world){0},
                     game ? ~game->host.game->absent : 0);
        for (int robot = 0; game && game->ordered && robot < SS_ROBOTS; robot++)
            give_order(&orders[robot], lane, game->orders[robot]);
        obeying |= game ? game->ordered : 0;
    }
    while (lanes) {
        wide headings[SS_ROBOTS];
        kernel->drive(physics, &worlds, orders, obeying);
        for (int lane = 0; lane < LANES; lane++) {
            if (!has(lanes, lane))
                continue;
            episode_drive(&self->episodes[lane]);
            turn_wheels(&self->episodes[lane], &worlds, lane);
        }
        kernel->advance(physics, &worlds, ~0U);
        ss_find_headings(&worlds, headings);
        for (int lane = 0; lane < LANES; lane++) {
            ss_world next;
            if (!has(lanes, lane))
                continue;
            ss_take_world(&worlds, headings, lane, &next);
            lanes &=
                ~((unsigned)!episode_advance(&self->episodes[lane], &next, &self->problem) << lane);
        }
    }
}

void batch_step(batch *self)
{
    unsigned playing = 0;
    unsigned in_wide = 0;
    for (int lane = 0; lane < self->count; lane++) {
        episode *game = &self->episodes[lane];
        if (game->ended) {
            episode_start(game, &self->problem);
            continue;
        }
        playing |= 1U << lane;
        in_wide |= (unsigned)game->wide << lane;
        episode_open_step(game);
        game->ordered = 0;
        for (colour side = YELLOW; side <= BLUE && game->rules->settings.planned; side++)
            if (!game->host.players[side])
                give_orders(self, lane, side);
        for (bool goes_on = !game->wide; goes_on;
             goes_on = episode_advance(game, NULL, &self->problem))
            episode_drive(game);
    }
    if (in_wide)
        play_wide(self, in_wide);
    for (int lane = 0; lane < self->count && !failed(&self->problem); lane++) {
        note_worlds(&self->episodes[lane]);
        if (has(playing, lane))
            episode_close_step(&self->episodes[lane], &self->problem);
    }
    if (!failed(&self->problem))
        report(self, (1U << self->count) - 1);
}
