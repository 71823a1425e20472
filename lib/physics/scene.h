/* The bodies of one step, and which of them may touch in it. */
#ifndef SS_PHYSICS_SCENE_H
#define SS_PHYSICS_SCENE_H

#include "physics/bodies.h"
#include "physics/collide.h"

/* Sets of robots are bit masks. */
typedef struct scene {
    const ss_physics *physics;
    int count;
    body robots[SS_ROBOTS], ball, ground;
    ss_robot ball_motion, ground_motion;
    unsigned present, at_wall, at_ball;
    unsigned neighbours[SS_ROBOTS]; /* The robots that each may touch in this cycle. */
    double substeps[SS_ROBOTS];     /* How many each needs, less one. */
} scene;

/* Fills in at_wall, at_ball, neighbours and substeps, once the robots have their velocities. */
void ss_find_neighbours(scene *now, const ss_robot *robots, const ss_ball *ball);

#endif
