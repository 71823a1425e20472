/* How the robots behave while a strike is tried. It costs far less than asking the policy. */
#ifndef SS_PLAN_REFLEXES_H
#define SS_PLAN_REFLEXES_H

#include <simurosot/drive.h>

#include "network/goal_line.h"
#include "network/observation.h"
#include "wide/step.h"

#define CHASING_RANGE 45.0
#define BUMP_KEPT 0.85 /* What is left after a cycle of a contact's push on the striker. */

INLINE void follow_track(wide_robot *robot, const float track[][3][LANES])
{
    wide_vec before = {load_w(track[0][0]), load_w(track[0][1])};
    robot->velocity = along((wide_vec){load_w(track[1][0]), load_w(track[1][1])},
                            from_to(before, robot->velocity), splat(BUMP_KEPT));
    robot->turn_rate =
        add_w(load_w(track[1][2]), times(sub_w(robot->turn_rate, load_w(track[0][2])), BUMP_KEPT));
}

INLINE void order_all(wide_orders *to, wide_vec direction, wide stop)
{
    store_w(to->direction[0], direction.x);
    store_w(to->direction[1], direction.y);
    store_w(to->speed, splat(SS_FULL_SPEED));
    store_w(to->stop, stop);
    store_w(to->spin, splat(0));
}

/* Their keeper slides to where the ball will cross its line. */
INLINE void guard_goal(wide_orders *to, const wide_worlds *now, const wide_robot *keeper)
{
    wide y = within(crossing_y(from_our_end(now->ball), from_our_end(now->velocity),
                               KEEPER_LINE - BODY_REACH / 2),
                    17);
    wide_vec direction = {splat(0), signed_by(splat(1), sub_w(y, keeper->at.y))};
    order_all(to, direction, mul_w(y, direction.y));
}

INLINE void chase_ball(wide_orders *to, const wide_worlds *now, const wide_robot *robot)
{
    order_all(to, unit(from_to(robot->at, along(now->ball, now->velocity, splat(3)))),
              splat(NO_STOP));
}

#endif
