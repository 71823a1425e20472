/* How the robots behave while a strike is tried. It costs far less than asking the proposer. */
#ifndef SS_PLAN_BATCH_REFLEXES_H
#define SS_PLAN_BATCH_REFLEXES_H

#include <simurosot/drive.h>

#include "plan/batch/features.h"
#include "plan/batch/motion.h"

#define CHASING_RANGE 45.0
#define BUMP_KEPT 0.85 /* What is left after a cycle of a contact's push on the striker. */

INLINE void follow_track(robots *robot, const float track[][3][LANES])
{
    pair before = {loaded(track[0][0]), loaded(track[0][1])};
    robot->velocity = along((pair){loaded(track[1][0]), loaded(track[1][1])},
                            from_to(before, robot->velocity), all(BUMP_KEPT));
    robot->turn_rate =
        add(loaded(track[1][2]), times(sub(robot->turn_rate, loaded(track[0][2])), BUMP_KEPT));
}

INLINE void order_all(orders *to, pair direction, lanes stop)
{
    store(to->direction[0], direction.x);
    store(to->direction[1], direction.y);
    store(to->speed, all(SS_FULL_SPEED));
    store(to->stop, stop);
    store(to->spin, all(0));
}

/* Their keeper slides to where the ball will cross its line. */
INLINE void guard_goal(orders *to, const worlds *now, const robots *keeper)
{
    lanes y = within(crossing_y(from_our_end(now->ball), from_our_end(now->velocity),
                                KEEPER_LINE - FACE_TO_BALL / 2),
                     17);
    pair direction = {all(0), signed_by(all(1), sub(y, keeper->at.y))};
    order_all(to, direction, mul(y, direction.y));
}

INLINE void chase_ball(orders *to, const worlds *now, const robots *robot)
{
    order_all(to, unit(from_to(robot->at, along(now->ball, now->velocity, all(3)))), all(NO_STOP));
}

#endif
