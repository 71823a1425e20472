/* The bodies and contacts of one of the two steps that Simuro5v5's engine, PhysX, takes in a cycle.
 *
 * It finds contacts before it moves anything, so bodies overlap for a step before they react.
 * Nothing has friction, so the ball never turns. */
#ifndef SS_PHYSICS_V5_H
#define SS_PHYSICS_V5_H

#include "physics/edge.h"
#include "physics/wheels.h"

#define V5_STEP 0.5   /* Cycles. */
#define V5_TOUCH 0.02 /* Shapes that are nearer than this touch. */
#define V5_HALF_DIAGONAL (V5_HALF_SIDE * 1.4142135623730951)
#define V5_ROBOTS_REACH (2 * V5_HALF_DIAGONAL + V5_TOUCH)

enum {
    V5_BALL = SS_ROBOTS,
    V5_WALL,
    V5_BODIES,
    V5_MOST_PATCHES = 96 /* Only bodies that were set down inside each other can have more. */
};

typedef struct v5_point {
    double arm_a, arm_b; /* The leverage of the normal on each body. */
    double gap;          /* Negative for an overlap. */
} v5_point;

/* Where two bodies touch. The normal pushes a away from b. */
typedef struct v5_patch {
    int a, b;
    ss_vec normal;
    int count;
    v5_point points[2];
} v5_patch;

typedef struct v5_context {
    const ss_physics *physics;
    ss_robot *bodies[V5_BODIES];
    unsigned present; /* The robots that are on the field. */
    ss_vec axes[SS_ROBOTS];
    unsigned char pairs[SS_ROBOTS * SS_ROBOTS / 2][2]; /* Those that may touch in either step. */
    int pair_count;
    v5_patch patches[V5_MOST_PATCHES];
    int patch_count;
} v5_context;

void ss_v5_find_patches(v5_context *now);

/* Moves the bodies that have patches by a step, and gives that set as a bit mask. */
unsigned ss_v5_solve(v5_context *now);

/* A whole cycle of the ball and any number of robots up to SS_ROBOTS. */
void ss_v5_step_bodies(const ss_physics *physics, ss_ball *ball, ss_robot *robots,
                       const ss_wheels *wheels, int count);

#endif
