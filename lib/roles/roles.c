/* Who does what. */
#include <string.h>

#include "plan/memory.h"

#define KEEPING_A_POST 15.0 /* The lead, in cm, that another robot needs to take a post over. */
#define WAY_ROUND 20.0      /* cm of extra run for a quarter circle round the ball. */
#define ATTACKING_X 30.0    /* Beyond this, the poacher is chosen before the cover. */
#define AIM_DEPTH 1.25      /* Points behind the goals, so that a ball at an end wall has a way. */
#define CLEARING_DEPTH 1.35
#define TIE_BREAK 0.01 /* Cycles for each cm, as arrivals are whole numbers. */
#define POST_FORESIGHT 4

static int choose_striker(const ss_skills *skills, unsigned free)
{
    const situation *now = &skills->now;
    int best = NOBODY;
    double least = HUGE_VAL;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        if (!has(free, i))
            continue;
        ss_vec meeting = meeting_of(now, i);
        ss_vec way = ss_sub(meeting, robot_of(now, i)->position);
        /* In their half the ball must go at the goal. In ours, any way away from the goal will do.
         */
        ss_vec forward =
            ss_unit(meeting.x > 0 ? ss_sub(ss_scale(THEIR_GOAL, AIM_DEPTH), meeting)
                                  : ss_sub(meeting, ss_scale(OUR_GOAL, CLEARING_DEPTH)));
        double ahead = WAY_ROUND * (1 - ss_dot(ss_unit(way), forward));
        double cost = now->arrivals[i] + now->tuning.wrong_side * ahead +
                      TIE_BREAK * ss_length(way) -
                      (skills->roles[i] == SS_ROLE_STRIKER ? now->tuning.loyalty : 0);
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

static int nearest_to_post(ss_skills *skills, unsigned free, ss_role job)
{
    ss_vec place = ss_post_of(skills, &skills->now.view, job).position;
    int best = NOBODY;
    double least = HUGE_VAL;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        double cost = ss_distance(drifted(robot_of(&skills->now, i), POST_FORESIGHT), place) -
                      (skills->roles[i] == job ? KEEPING_A_POST : 0);
        if (has(free, i) && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

/* The most important role is given out first. */
void ss_assign_roles(ss_skills *skills, const ss_view *view, ss_role roles[SS_TEAM_SIZE])
{
    static const ss_role orders[2][SS_TEAM_SIZE - 1] = {
        {SS_ROLE_STRIKER, SS_ROLE_DEFENDER, SS_ROLE_COVER, SS_ROLE_POACHER},
        {SS_ROLE_STRIKER, SS_ROLE_DEFENDER, SS_ROLE_POACHER, SS_ROLE_COVER}};
    const situation *now = ss_survey(skills, view);
    unsigned free = now->state.playing & ALL_OURS & ~skills->taken;
    ss_role next[SS_TEAM_SIZE] = {SS_ROLE_NONE};
    if (has(free, now->keeper) && !is_alone_up_the_field(skills, free)) {
        next[now->keeper] = SS_ROLE_KEEPER;
        free &= ~(1U << now->keeper);
    }
    for (int turn = 0; turn < COUNT_OF(orders[0]) && free; turn++) {
        ss_role job = orders[now->ball.x > ATTACKING_X][turn];
        int robot = turn == 0 ? choose_striker(skills, free) : nearest_to_post(skills, free, job);
        if (robot == NOBODY)
            break;
        next[robot] = job;
        free &= ~(1U << robot);
    }
    memcpy(skills->roles, next, sizeof next);
    memcpy(roles, next, sizeof next);
}
