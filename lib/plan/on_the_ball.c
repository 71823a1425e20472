/* The three skills that search: playing the ball, keeping goal, and helping. */
#include "physics/wheels.h"
#include "plan/ideas.h"
#include "plan/search.h"
#include "plan/wedge.h"

#define KEEPERS_SHARE 0.5
#define KEEPERS_RANGE 16.0 /* Outside the goal area, in cm. */

enum {
    COMMITTED_CYCLES = 3, /* So near the ball, a plain shot is no longer planned again. */
    TOO_LATE_CYCLES = 12,
    KEEPERS_NOTICE = 10,
    HELPERS_LOYALTY = 2 /* The lead that another robot needs to become the helper. */
};

/* A plan has a little time to spare. Made afresh in every cycle, it would wait for ever. */
static void keep_a_plain_shot(ss_skills *skills, int robot)
{
    routine *plan = &skills->intents[robot].plan;
    if (is_striking(plan) && plan->strike.cycles <= COMMITTED_CYCLES)
        return;
    routine fresh = ss_plain_shot(&skills->now, robot);
    int later = fresh.strike.cycles - plan->strike.cycles;
    if (!is_striking(plan) || later < -COMMITTED_CYCLES || later > TOO_LATE_CYCLES) {
        *plan = fresh;
        skills->judged = false;
    }
}

ss_wheels ss_play_ball(ss_skills *skills, const ss_view *view, int robot)
{
    const situation *now = ss_look_at(skills, view);
    if (!is_ours(robot) || !has(now->present, robot))
        return (ss_wheels){0, 0};
    ss_wheels push;
    bool wedges = now->tuning.lookahead > 0 && ss_wedge_ball(now, robot, &push);
    ss_give_duty(skills, robot, PLAY_BALL, !wedges);
    if (wedges) {
        skills->wedging |= 1U << robot;
        return legal_wheels(push);
    }
    if (now->tuning.lookahead > 0 && now->arrivals[robot] < LONGEST_ROLLOUT - COMMITTED_CYCLES)
        ss_improve_plan(skills, robot, 1);
    else
        keep_a_plain_shot(skills, robot);
    return legal_wheels(ss_follow_plan(skills, robot));
}

ss_wheels ss_keep_goal(ss_skills *skills, const ss_view *view)
{
    const situation *now = ss_look_at(skills, view);
    bool threatened = in_our_goal_area(now->ball, KEEPERS_RANGE) ||
                      in_our_goal_area(now->forecast.path[KEEPERS_NOTICE], 0.5 * KEEPERS_RANGE);
    bool searches = now->tuning.lookahead > 1 && threatened && has(now->present, KEEPER);
    ss_give_duty(skills, KEEPER, KEEP_GOAL, searches);
    if (searches)
        ss_improve_plan(skills, KEEPER, KEEPERS_SHARE);
    return legal_wheels(ss_follow_plan(skills, KEEPER));
}

/* One robot may help the striker, and two near an end wall. */
static bool may_help(const ss_skills *skills, int robot)
{
    const situation *now = &skills->now;
    int places = fabs(now->ball.x) > SS_FIELD_X - now->tuning.scrum_depth ? 2 : 1;
    for (int i = 1; i < SS_TEAM_SIZE; i++)
        places -= i != robot && skills->intents[i].duty == HOLD_POST &&
                  now->arrivals[i] - HELPERS_LOYALTY * has(skills->planned, i) <
                      now->arrivals[robot] - HELPERS_LOYALTY * has(skills->planned, robot);
    return now->tuning.lookahead > 1 && places > 0 &&
           now->arrivals[robot] < now->tuning.help_within;
}

ss_wheels ss_support(ss_skills *skills, const ss_view *view, int robot, ss_pose post)
{
    ss_look_at(skills, view);
    if (!is_ours(robot) || !ss_on_field(post.position) || !may_help(skills, robot))
        return ss_go_to_post(skills, view, robot, post);
    skills->intents[robot].post = post;
    ss_give_duty(skills, robot, HOLD_POST, true);
    ss_improve_plan(skills, robot, skills->now.tuning.helping);
    return legal_wheels(ss_follow_plan(skills, robot));
}
