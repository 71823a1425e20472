/* Moving a body, and sets of bodies as bit masks. */
#ifndef SS_PHYSICS_BODIES_H
#define SS_PHYSICS_BODIES_H

#include <simurosot/world.h>

#include "core/numeric.h"

static inline void move_robot(ss_robot *robot, double cycles)
{
    robot->position = ss_along(robot->position, robot->velocity, cycles);
    robot->heading = wrapped(robot->heading + robot->turn_rate * cycles);
}

static inline int take_lowest(unsigned *set)
{
#ifdef __GNUC__
    int index = __builtin_ctz(*set);
#else
    int index = 0;
    while (!(*set >> index & 1))
        index++;
#endif
    *set &= *set - 1;
    return index;
}

#endif
