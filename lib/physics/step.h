#ifndef SS_PHYSICS_STEP_H
#define SS_PHYSICS_STEP_H

#include <simurosot/physics.h>

/* ss_world_step for the ball and any number of robots up to SS_ROBOTS. */
void ss_step_bodies(const ss_physics *physics, ss_ball *ball, ss_robot *robots,
                    const ss_wheels *wheels, int count);

#endif
