/* The ball against floor and walls, in the pieces that the full physics needs. */
#ifndef SS_PHYSICS_BALL_H
#define SS_PHYSICS_BALL_H

#include "core/numeric.h"
#include "physics/profile.h"

#define BALL_TOP_SPEED 12.0

typedef struct wall_touch {
    ss_vec normal; /* Into the field. */
    double depth;  /* Negative for a gap. */
} wall_touch;

/* One cycle of friction with the floor. */
static inline void slide_ball(const ss_physics *physics, ss_ball *ball)
{
    ss_vec slip = ss_sub(ball->velocity, ball->roll);
    double slip2 = ss_dot(slip, slip);
    if (slip2 > 1e-18) {
        double share = lesser(physics->slide_friction / sqrt(slip2),
                              physics->ball_inertia / (1 + physics->ball_inertia));
        ball->velocity = ss_along(ball->velocity, slip, -share);
        ball->roll = ss_along(ball->roll, slip, share / physics->ball_inertia);
    }
    ball->spin = fabs(ball->spin) > 1e-9 ? ball->spin * physics->spin_kept : 0;
}

/* Whether no wall is within `reach` of a point. */
static inline bool clear_of_walls(ss_vec point, double reach)
{
    double x = SS_FIELD_X - fabs(point.x);
    double y = SS_FIELD_Y - fabs(point.y);
    return lesser(lesser(x, y), 0.707 * (x + y - 12)) > reach;
}

static inline bool near_posts(ss_vec point)
{
    return fabs(point.x) > SS_FIELD_X - 15 && fabs(point.y) < SS_GOAL_Y + 15;
}

/* The wall that a ball here is deepest in, or nearest to. */
wall_touch nearest_wall(const ss_physics *physics, ss_vec ball);

/* Bounce a ball out of the walls it has run into during the last `elapsed` cycles. */
void bounce_ball(const ss_physics *physics, ss_ball *ball, double elapsed);

#endif
