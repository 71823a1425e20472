/* The ball against floor and walls, in the pieces that the full physics needs. */
#ifndef SS_PHYSICS_BALL_H
#define SS_PHYSICS_BALL_H

#include "core/numeric.h"
#include "physics/profile.h"

#define BALL_TOP_SPEED 12.0
#define LONGEST_HOP 20.0 /* From the wall. */

typedef struct wall_touch {
    ss_vec normal; /* Into the field. */
    double depth;  /* Negative for a gap. */
} wall_touch;

/* Whether no wall is within `reach` of a point. */
static inline bool clear_of_walls(ss_vec point, double reach)
{
    double x = SS_FIELD_X - fabs(point.x);
    double y = SS_FIELD_Y - fabs(point.y);
    return lesser(lesser(x, y), 0.707 * (x + y - 12)) > reach;
}

static inline bool near_goalposts(ss_vec point)
{
    return fabs(point.x) > SS_FIELD_X - 15 && fabs(point.y) < SS_GOAL_Y + 15;
}

/* The wall that a ball here is deepest in, or nearest to. */
wall_touch ss_nearest_wall(const ss_physics *physics, ss_vec ball);

/* The share of this cycle for which a ball that has hopped up a wall is back on the floor. */
double ss_share_on_floor(const ss_physics *physics, const ss_ball *ball);

static inline bool hopping(const ss_physics *physics, const ss_ball *ball)
{
    return physics->gravity > 0 && !clear_of_walls(ball->position, LONGEST_HOP) &&
           ss_share_on_floor(physics, ball) < 1;
}

/* One cycle of friction with the floor. */
static inline void slide_ball(const ss_physics *physics, ss_ball *ball)
{
    ss_vec slip = ss_sub(ball->velocity, ball->roll);
    double slip2 = ss_dot(slip, slip);
    if (slip2 > 1e-18 && physics->slide_friction > 0) {
        double friction = physics->slide_friction;
        if (!clear_of_walls(ball->position, LONGEST_HOP))
            friction *= ss_share_on_floor(physics, ball);
        double share =
            lesser(friction / sqrt(slip2), physics->ball_inertia / (1 + physics->ball_inertia));
        ball->velocity = ss_along(ball->velocity, slip, -share);
        ball->roll = ss_along(ball->roll, slip, share / physics->ball_inertia);
    }
    ball->spin = fabs(ball->spin) > 1e-9 ? ball->spin * physics->spin_kept : 0;
}

/* Corrects an estimate of a ball, `now`, by what the walls give away since the estimate of a cycle
 * `before`. Its spin about the vertical shows nowhere else, and decides its next bounce. */
void ss_learn_spin(const ss_physics *physics, const ss_ball *before, ss_ball *now);

/* Bounce a ball out of the walls it has run into during the last `elapsed` cycles. */
void ss_bounce_ball(const ss_physics *physics, ss_ball *ball, double elapsed);

#endif
