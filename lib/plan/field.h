/* Places on the field and small helpers that all the skills use. */
#ifndef SS_PLAN_FIELD_H
#define SS_PLAN_FIELD_H

#include "core/numeric.h"
#include "network/goal_line.h"
#include "network/state.h"

#define OUR_GOAL ss_xy(-SS_FIELD_X, 0)
#define THEIR_GOAL ss_xy(SS_FIELD_X, 0)
#define ALL_OURS ((1U << SS_TEAM_SIZE) - 1)

/* There a push can wedge the ball, which rollouts foresee badly. */
static inline bool is_beside_a_goal(ss_vec ball)
{
    return fabs(ball.x) > SS_FIELD_X - 10 && fabs(ball.y) > SS_GOAL_Y - 4 && fabs(ball.y) < 60;
}

static inline bool in_our_goal_area(ss_vec point, double margin)
{
    return point.x < -SS_GOAL_AREA_X + margin && fabs(point.y) < SS_GOAL_AREA_Y + margin;
}

static inline bool in_our_penalty_area(ss_vec point, double margin)
{
    return point.x < -SS_PENALTY_AREA_X + margin && fabs(point.y) < SS_PENALTY_AREA_Y + margin;
}

/* Where a robot that keeps going for a little while will be. It is taken to stop within 12 cycles'
 * run. */
static inline ss_vec drifted(const ss_robot *robot, int cycles)
{
    return ss_along(robot->position, robot->velocity, cycles / (1 + cycles / 12.0));
}

#endif
