#include "plan/rollout.h"

#include <string.h>

#include "wide/step.h"

#define KEEPERS_WATCH 45.0
#define HELPERS_WATCH 22.0
#define AIM_LOGITS 6.0F
#define AIMERS_ROOM 38.0
#define PASS_SPEED 1.2

void ss_prefer_aim(const wishes *wished, observation *seen, int lane, int place,
                   float logits[ACTIONS])
{
    if (!wished->aims || !wished->unopposed || place == LAST)
        return;
    ss_vec at = {seen->place[0][lane], seen->place[1][lane]};
    if (place > 0 &&
        ss_distance(at, ss_xy(seen->meeting[0][lane], seen->meeting[1][lane])) > AIMERS_ROOM)
        return;
    /* A second touch could only spoil a ball that is on its way. */
    bool on_its_way = ss_aim_arc_shot(seen, lane, wished->aim) > PASS_SPEED;
    logits[on_its_way   ? ACTION_BRAKE
           : place == 0 ? ACTION_ARC_SHOT
                        : ACTION_GUARD] = logits[best_action(logits)] + AIM_LOGITS;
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
        if (robot == NOBODY)
            continue;
        if (robot < SS_TEAM_SIZE)
            ss_prefer_aim(asked->wishes, &view, lane, place, logits[lane]);
        int action = robot < SS_TEAM_SIZE ? best_action(logits[lane])
                                          : guessed_action(asked->guesses, robot, logits[lane]);
        give_order(&given[robot], lane, ss_order_for(&view, lane, action));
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
            give_order(&given[robot], lane, asked->orders[lane][robot]);
    ss_open_scores(found, asked);
    for (int t = 0; found->open && t < asked->cycles; t++) {
        if (t > 0 && t % ACTION_CYCLES == 0 && t < asked->answered_cycles)
            answer_play(asked, &now, given);
        kernel->drive(asked->physics, &now.worlds, given, start->playing);
        kernel->advance(asked->physics, &now.worlds, start->playing);
        now.game.kick_cycles = plus(now.game.kick_cycles, -1);
        ss_referee_lanes(found, &now.worlds);
    }
    if (!found->open)
        return;
    evaluate(asked->network, &now, found->worth);
    ss_close_scores(found, &now.worlds);
}
