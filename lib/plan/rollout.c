#include "plan/rollout.h"

#include <string.h>

#include "plan/reflexes.h"

#define ASLEEP 0.1          /* An opponent that is less lively is taken to stay where it is. */
#define KEEPER_ASLEEP 0.002 /* A keeper may have had nothing to do. */
#define KEEPERS_WATCH 45.0
#define HELPERS_WATCH 22.0

static bool is_asleep(const play_state *start, int robot)
{
    return robot >= SS_TEAM_SIZE &&
           start->liveliness[robot] < (robot == start->keepers[1] ? KEEPER_ASLEEP : ASLEEP);
}

static void choose_again(const rollouts *asked, const side_view *seen, int place,
                         wide_orders given[SS_ROBOTS])
{
    float places[LANES];
    observation view;
    float logits[LANES][LOGITS];
    store_w(places, splat(place));
    ss_observer()->observe(&view, seen, places);
    ss_run_mlp(&asked->network->policy, *view.inputs, LANES, NULL, *logits);
    for (int lane = 0; lane < LANES; lane++) {
        int robot = (int)view.robot[lane];
        if (robot != NOBODY && !is_asleep(asked->start, robot))
            give_order(&given[robot], lane, ss_order_for(&view, lane, best_action(logits[lane])));
    }
}

static bool matters(const side_view *seen, int place)
{
    const seen_robot *robot = &seen->teams[0][place];
    if (place == 0)
        return any(above(robot->is.playing, 0));
    return are_near(robot->at, seen->ball, place == LAST ? KEEPERS_WATCH : HELPERS_WATCH);
}

static void answer_play(const rollouts *asked, const wide_states *now, wide_orders given[SS_ROBOTS])
{
    static const int places[] = {0, 1, LAST};
    side_view seen;
    ss_observer()->arrange(&seen, now);
    for (int side = 0; side < 2; side++) {
        if (side > 0)
            ss_observer()->change_sides(&seen);
        for (int i = 0; i < COUNT_OF(places); i++)
            if (matters(&seen, places[i]))
                choose_again(asked, &seen, places[i], given);
    }
}

/* Our other robots soon stop, and theirs close in. */
static void answer_strike(const rollouts *asked, wide_worlds *now, int t,
                          wide_orders given[SS_ROBOTS], float clearances[LANES])
{
    const play_state *start = asked->start;
    wide clearance = t > 0 ? load_w(clearances) : splat(NO_STOP * NO_STOP);
    follow_track(&now->robots[asked->striker], &asked->track[t]);
    if (t == 2 * ACTION_CYCLES)
        memset(given, 0, SS_TEAM_SIZE * sizeof *given);
    for (int i = SS_TEAM_SIZE; i < SS_ROBOTS; i++) {
        const wide_robot *robot = &now->robots[i];
        wide_vec offset = from_to(robot->at, now->ball);
        clearance = min_w(clearance, dot(offset, offset));
        if (!has(start->playing, i) || is_asleep(start, i))
            continue;
        if (i == start->keepers[1])
            guard_goal(&given[i], now, robot);
        else if (t >= ACTION_CYCLES && are_near(robot->at, now->ball, CHASING_RANGE))
            chase_ball(&given[i], now, robot);
    }
    store_w(clearances, clearance);
}

/* Robots far from the play are left where they are. */
static unsigned robots_that_matter(const rollouts *asked)
{
    const play_state *start = asked->start;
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

static void evaluate(const network *judge, const wide_states *now, float worth[LANES])
{
    side_view seen;
    observation leader;
    int16_t inputs[LANES][2][INPUTS];
    float values[LANES][VALUES];
    ss_observer()->arrange(&seen, now);
    for (int side = 0; side < 2; side++) {
        float places[LANES];
        if (side > 0)
            ss_observer()->change_sides(&seen);
        store_w(places, and_w(under(seen.teams[0][0].is.playing, 0.5), splat(LAST)));
        ss_observer()->observe(&leader, &seen, places);
        for (int lane = 0; lane < LANES; lane++)
            memcpy(inputs[lane][side], leader.inputs[lane], sizeof **inputs);
    }
    ss_run_mlp(&judge->value, **inputs, LANES, NULL, *values);
    for (int lane = 0; lane < LANES; lane++)
        worth[lane] = values[lane][0];
}

void ss_roll_out(const rollouts *asked, scores *found)
{
    const play_state *start = asked->start;
    const wide_kernel *kernel = ss_wide_kernel();
    wide_states now;
    wide_orders given[SS_ROBOTS];
    ss_spread_state(&now, start);
    for (int robot = 0; robot < SS_ROBOTS; robot++)
        for (int lane = 0; lane < LANES; lane++)
            give_order(&given[robot], lane,
                       is_asleep(start, robot) ? (order){{0, 0}} : asked->orders[lane][robot]);
    unsigned moving = robots_that_matter(asked);
    unsigned obeying = asked->striker == NOBODY ? moving : moving & ~(1U << asked->striker);
    ss_open_scores(found, asked);
    for (int t = 0;
         found->open && (t < asked->cycles || ss_rollout_needs_longer(found, &now.worlds)); t++) {
        if (t > 0 && t % ACTION_CYCLES == 0 && t < asked->answered_cycles)
            answer_play(asked, &now, given);
        if (asked->striker != NOBODY)
            answer_strike(asked, &now.worlds, t, given, found->clearances);
        kernel->drive(asked->physics, &now.worlds, given, obeying);
        kernel->advance(asked->physics, &now.worlds, moving);
        now.game.kick_cycles = plus(now.game.kick_cycles, -1);
        ss_referee_lanes(found, &now.worlds);
    }
    if (!found->open || wants_only_goals(asked))
        return;
    evaluate(asked->network, &now, found->worth);
    ss_close_scores(found, &now.worlds);
}
