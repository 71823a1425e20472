/* Finding where squares, walls and the ball touch. Each function resolves what it finds. */
#ifndef SS_PHYSICS_COLLIDE_H
#define SS_PHYSICS_COLLIDE_H

#include "physics/contact.h"
#include "physics/edge.h"

/* Half the width of a square along a unit vector. */
static inline double half_width(const body *robot, ss_vec direction)
{
    return HALF_SIDE * span(robot->axis, direction);
}

void ss_collide_with_walls(const ss_physics *physics, body *robot, body *ground, double elapsed);

void ss_collide_robots(const ss_physics *physics, body *a, body *b, double elapsed);

/* Where the ball touches a robot, or is nearest to it. */
contact ss_ball_against_robot(const ss_physics *physics, body *ball, body *robot);

/* Resolves such a contact, which arose within the last `elapsed` cycles. */
void ss_push_ball(const ss_physics *physics, const contact *touch, double elapsed);

#endif
