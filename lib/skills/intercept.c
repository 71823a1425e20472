#include <simurosot/intercept.h>

#include "core/numeric.h"
#include "skills/reach.h"

double ss_reach(const ss_physics *physics, double speed, int cycles)
{
    double top = top_speed(physics);
    return cycles > 0 ? top * cycles + (speed - top) * carry(physics, cycles) : 0;
}

int ss_intercept(const ss_physics *physics, const ss_robot *robot, const ss_vec *path, int count)
{
    ss_vec axis = ss_direction(robot->heading);
    double top = top_speed(physics);
    double carried = 0;
    for (int t = 0; t < count; t++, carried = physics->speed_kept * (1 + carried)) {
        ss_vec way = ss_sub(path[t], robot->position);
        if (ss_dot(way, way) > square(TOUCHING + top * t))
            continue;
        double distance = ss_length(way) + 1e-9;
        double speed = greater(WORST_SPEED, ss_dot(robot->velocity, way) / distance);
        double turning = QUARTER_TURN_CYCLES * square(ss_cross(axis, way) / distance);
        double run = top * t + (speed - top) * carried;
        if (distance <= TOUCHING + greater(0, run - turning * run / (TURN_FADING * t + 1)))
            return t;
    }
    return count;
}
