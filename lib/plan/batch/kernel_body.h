/* Rollouts. The first moves are given, and after them the robots near the ball, of both sides, go
 * on as the proposer says. The value judges where that ends. */
#include "plan/batch/features.h"
#include "plan/batch/layers.h"
#include "plan/batch/reflexes.h"
#include "plan/verdicts.h"

#define ASLEEP 0.1          /* An opponent that is less lively is taken to stay where it is. */
#define KEEPER_ASLEEP 0.002 /* A keeper may have had nothing to do. */
#define KEEPERS_WATCH 45.0
#define HELPERS_WATCH 22.0

static void describe(const position *const positions[LANES], sight sights[SS_TEAM_SIZE])
{
    worlds now;
    scene seen;
    load_worlds(&now, positions);
    set_scene(&seen, &now);
    for (int place = 0; place < SS_TEAM_SIZE; place++)
        describe_robot(&sights[place], &seen, all(place));
}

static void load_position(worlds *to, const position *from)
{
    const position *const copies[LANES] = {from, from, from, from, from, from, from, from};
    load_worlds(to, copies);
}

static void propose(const position *from, int sides, proposal proposals[2])
{
    static const float places[LANES] = {0, 1, 2, 3, 4};
    worlds now;
    scene seen;
    load_position(&now, from);
    set_scene(&seen, &now);
    for (int side = 0; side < sides; side++) {
        lanes ranks[MOVES];
        if (side > 0)
            change_sides(&seen);
        describe_robot(&proposals[side].seen, &seen, loaded(places));
        rank_moves(&proposals[side].seen, ranks);
        for (int move = 0; move < MOVES; move++)
            store(proposals[side].ranks[move], ranks[move]);
    }
}

static void give_order(orders *to, int lane, order given)
{
    to->direction[0][lane] = (float)given.direction.x;
    to->direction[1][lane] = (float)given.direction.y;
    to->speed[lane] = (float)given.speed;
    to->stop[lane] = (float)given.stop;
    to->spin[lane] = (float)given.spin;
    to->snaps[lane] = given.snaps;
}

static bool is_asleep(const position *start, int robot)
{
    return robot >= SS_TEAM_SIZE &&
           start->liveliness[robot] < (robot == start->keepers[1] ? KEEPER_ASLEEP : ASLEEP);
}

static void choose_again(const trial *asked, const scene *seen, int place, orders given[SS_ROBOTS])
{
    sight view;
    lanes ranks[MOVES];
    describe_robot(&view, seen, all(place));
    rank_moves(&view, ranks);
    lanes best = all(0);
    lanes top = ranks[0];
    for (int move = 1; move < MOVES; move++) {
        best = choose(below(top, ranks[move]), all(move), best);
        top = most(top, ranks[move]);
    }
    float moves[LANES];
    store(moves, best);
    for (int lane = 0; lane < LANES; lane++) {
        int robot = (int)view.robot[lane];
        if (robot != NOBODY && !is_asleep(asked->start, robot))
            give_order(&given[robot], lane, ss_order_for(&view, lane, (int)moves[lane]));
    }
}

static bool matters(const scene *seen, int place)
{
    const robots *robot = &seen->teams[0][place];
    if (place == 0)
        return any(above(robot->playing, 0));
    return are_near(robot->at, seen->ball, place == LAST ? KEEPERS_WATCH : HELPERS_WATCH);
}

static void answer_play(const trial *asked, const worlds *now, orders given[SS_ROBOTS])
{
    static const int places[] = {0, 1, LAST};
    scene seen;
    set_scene(&seen, now);
    for (int side = 0; side < 2; side++) {
        if (side > 0)
            change_sides(&seen);
        for (int i = 0; i < COUNT_OF(places); i++)
            if (matters(&seen, places[i]))
                choose_again(asked, &seen, places[i], given);
    }
}

/* Our other robots soon stop, and theirs close in. */
static void answer_strike(const trial *asked, worlds *now, int t, orders given[SS_ROBOTS],
                          float clearances[LANES])
{
    const position *start = asked->start;
    lanes clearance = t > 0 ? loaded(clearances) : all(NO_STOP * NO_STOP);
    follow_track(&now->robots[asked->striker], &asked->track[t]);
    if (t == 2 * MOVE_CYCLES)
        memset(given, 0, SS_TEAM_SIZE * sizeof *given);
    for (int i = SS_TEAM_SIZE; i < SS_ROBOTS; i++) {
        const robots *robot = &now->robots[i];
        pair offset = from_to(robot->at, now->ball);
        clearance = least(clearance, dot(offset, offset));
        if (!has(start->playing, i) || is_asleep(start, i))
            continue;
        if (i == start->keepers[1])
            guard_goal(&given[i], now, robot);
        else if (t >= MOVE_CYCLES && are_near(robot->at, now->ball, CHASING_RANGE))
            chase_ball(&given[i], now, robot);
    }
    store(clearances, clearance);
}

/* Robots far from the play are left where they are. */
static unsigned robots_that_matter(const trial *asked)
{
    const position *start = asked->start;
    unsigned near = start->keepers[1] == NOBODY ? 0 : 1U << start->keepers[1];
    for (int i = 0; i < SS_ROBOTS; i++) {
        ss_vec at = start->world.robots[i].position;
        bool in_front = i >= SS_TEAM_SIZE && at.x > start->world.ball.position.x;
        near |= (unsigned)(i == asked->striker || in_front ||
                           squared_distance(at, start->world.ball.position) <
                               square(i < SS_TEAM_SIZE ? HELPERS_WATCH : CHASING_RANGE))
                << i;
    }
    return start->playing & (asked->striker == NOBODY ? ~0U : near);
}

static pair evaluate(const worlds *now)
{
    scene seen;
    sight firsts[2];
    set_scene(&seen, now);
    for (int side = 0; side < 2; side++) {
        if (side > 0)
            change_sides(&seen);
        describe_robot(&firsts[side], &seen,
                       where(under(seen.teams[0][0].playing, 0.5), all(LAST)));
    }
    return worth_of(&firsts[0], &firsts[1]);
}

static void play_through(const trial *asked, verdicts *found)
{
    const position *start = asked->start;
    worlds now;
    orders given[SS_ROBOTS];
    load_position(&now, start);
    for (int robot = 0; robot < SS_ROBOTS; robot++)
        for (int lane = 0; lane < LANES; lane++)
            give_order(&given[robot], lane,
                       is_asleep(start, robot) ? (order){{0, 0}} : asked->orders[lane][robot]);
    unsigned moving = robots_that_matter(asked);
    unsigned obeying = asked->striker == NOBODY ? moving : moving & ~(1U << asked->striker);
    ss_open_verdicts(found, asked);
    const float(*rows)[LANES] = (const float(*)[LANES]) & now;
    for (int t = 0; found->open && (t < asked->cycles || ss_rollout_needs_longer(found, rows));
         t++) {
        if (t > 0 && t % MOVE_CYCLES == 0 && t < asked->answered_cycles)
            answer_play(asked, &now, given);
        if (asked->striker != NOBODY)
            answer_strike(asked, &now, t, given, found->clearances);
        step_worlds(asked->physics, &now, given, moving, obeying);
        now.kick_cycles = plus(now.kick_cycles, -1);
        ss_referee_lanes(found, rows);
    }
    if (!found->open || wants_only_goals(asked))
        return;
    pair worth = evaluate(&now);
    store(found->worth[0], worth.x);
    store(found->worth[1], worth.y);
    ss_close_verdicts(found, rows);
}

const kernel THIS_KERNEL = {describe, propose, play_through};
