/* Who touches the ball, judged from positions alone. */
#ifndef SS_GAME_TOUCH_H
#define SS_GAME_TOUCH_H

#include "core/frame.h"

/* The nearest robot that is within a few millimetres of the ball, or SS_NO_ROBOT. */
int ss_robot_on_ball(const frame *poses);

/* Whether a straight run would take the ball into the goal at x = `goal_x`. */
bool ss_heads_into_goal(ss_vec position, ss_vec velocity, double goal_x);

typedef struct last_touch {
    int robot; /* Or SS_NO_ROBOT. */
    int cycle;
    bool made_it_worse; /* It turned a harmless ball towards its own goal. */
} last_touch;

/* Call after each step. True if a new touch began in it; a long push is one touch. */
bool ss_follow_touch(last_touch *touch, int cycle, const ss_ball *before, const ss_world *now);

static inline bool is_own_goal(const last_touch *touch, colour scorer)
{
    return touch->robot != SS_NO_ROBOT && touch->robot / SS_TEAM_SIZE != (int)scorer &&
           touch->made_it_worse;
}

#endif
