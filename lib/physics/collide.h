/* Finding which bodies of the classic host may touch in a cycle, and where robots do. */
#ifndef SS_PHYSICS_COLLIDE_H
#define SS_PHYSICS_COLLIDE_H

#include "physics/contact.h"

/* Half the width of a square along a unit vector. */
static inline double half_width(const body *robot, ss_vec direction)
{
    return HALF_SIDE * span(robot->axis, direction);
}

/* Sets of robots are bit masks. */
typedef struct step_context {
    const ss_physics *physics;
    body robots[SS_ROBOTS], ball, ground;
    ss_robot ball_motion, ground_motion;
    unsigned present, at_wall, at_ball;
    unsigned neighbours[SS_ROBOTS]; /* The robots that each may touch in this cycle. */
    double substeps[SS_ROBOTS];     /* How many each needs, less one. */
} step_context;

/* Fills in at_wall, at_ball, neighbours and substeps, once the robots have their velocities. */
void ss_find_neighbours(step_context *now, const ss_robot *robots, const ss_ball *ball);

/* Each resolves what it finds. */
void ss_collide_with_walls(const ss_physics *physics, body *robot, body *ground, double elapsed);
void ss_collide_robots(const ss_physics *physics, body *a, body *b, double elapsed);

#endif
