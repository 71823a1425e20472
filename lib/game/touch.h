/* Who touches the ball, judged from positions alone. */
#ifndef SS_GAME_TOUCH_H
#define SS_GAME_TOUCH_H

#include "core/frame.h"

/* The nearest robot that is within a few millimetres of the ball, or SS_NO_ROBOT. */
int robot_on_ball(const frame *poses);

/* Whether a straight run would take the ball into the goal at x = `goal_x`. */
bool heads_into_goal(ss_vec position, ss_vec velocity, double goal_x);

#endif
