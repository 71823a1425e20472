/* Places on the field and small helpers that all the skills use. */
#ifndef SS_PLAN_FIELD_H
#define SS_PLAN_FIELD_H

#include <stddef.h>

#include <simurosot/random.h>
#include <simurosot/world.h>

#include "core/numeric.h"

#define KEEPER_LINE (-105.3) /* The keeper just clears the end wall there. */
#define BODY_REACH 6.5       /* From a robot's centre to that of a ball on its face. */
#define FULL_SPIN 1.2        /* Radians a cycle. */
#define OUR_GOAL ss_xy(-SS_FIELD_X, 0)
#define THEIR_GOAL ss_xy(SS_FIELD_X, 0)
#define ALL_OURS ((1U << SS_TEAM_SIZE) - 1)

enum {
    KEEPER = 0
};

/* Sets of robots are bit masks. */
static inline bool has(unsigned robots, int robot)
{
    return robots >> robot & 1;
}

static inline bool in_our_goal_area(ss_vec point, double margin)
{
    return point.x < -SS_GOAL_AREA_X + margin && fabs(point.y) < SS_GOAL_AREA_Y + margin;
}

static inline bool in_our_penalty_area(ss_vec point, double margin)
{
    return point.x < -SS_PENALTY_AREA_X + margin && fabs(point.y) < SS_PENALTY_AREA_Y + margin;
}

static inline bool is_in_a_goal(const ss_ball *ball)
{
    return fabs(ball->position.x) > SS_FIELD_X + SS_BALL_RADIUS;
}

/* Whether no robot could get between the ball and a wall that is `gap` away. */
static inline bool is_against_wall(double gap)
{
    return gap < SS_ROBOT_SIDE + 1;
}

/* Where a robot that keeps going for a little while will be. It is taken to stop within 12 cycles'
 * run. */
static inline ss_vec drifted(const ss_robot *robot, int cycles)
{
    return ss_along(robot->position, robot->velocity, cycles / (1 + cycles / 12.0));
}

/* One of 0 to choices - 1. */
static inline int pick(ss_random *random, int choices)
{
    return (int)ss_random_between(random, 0, choices);
}

static inline double pick_sign(ss_random *random)
{
    return pick(random, 2) ? 1 : -1;
}

static inline bool by_chance(ss_random *random, double share)
{
    return ss_random_between(random, 0, 1) < share;
}

#endif
