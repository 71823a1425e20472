/* Where a keeper stands, and where the ball will pass it. */
#ifndef SS_NETWORK_GOAL_LINE_H
#define SS_NETWORK_GOAL_LINE_H

#include <simurosot/world.h>

#include "wide/wide.h"

#define KEEPER_LINE (-105.3) /* The keeper just clears the end wall there. */
#define BODY_REACH 6.5       /* From a robot's centre to that of a ball on its face. */

INLINE wide_vec from_our_end(wide_vec at)
{
    return (wide_vec){neg_w(at.x), at.y};
}

/* Where the ball's way crosses the line at x, if it soon does. Otherwise where it shades the goal.
 * The goal is on the left. */
INLINE wide crossing_y(wide_vec ball, wide_vec velocity, double x)
{
    wide run = max_w(plus(ball.x, -x - BODY_REACH), splat(0));
    wide speed = max_w(neg_w(velocity.x), splat(0.01));
    wide coming = and_w(above(speed, 0.5), less_w(run, times(speed, 30)));
    double depth = 25 + x - KEEPER_LINE;
    return select_w(coming, add_w(ball.y, div_w(mul_w(velocity.y, run), speed)),
                    div_w(times(ball.y, depth), plus(run, depth)));
}

#endif
