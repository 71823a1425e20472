/* A steady push of a ball that an opponent holds at a wall. The robot leans into the wall, so the
 * ball cannot slip out. It gains ground whenever the opponent lets up, and the ball goes round the
 * post when the wall ends. That takes far longer than a rollout follows a struggle. */
#ifndef SS_PLAN_WEDGE_H
#define SS_PLAN_WEDGE_H

#include "plan/situation.h"

/* False if this is no moment for it, or if the robot would charge their keeper. */
bool ss_wedge_ball(const situation *now, int robot, ss_wheels *wheels);

#endif
