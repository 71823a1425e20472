#include "skills/order.h"

#include "skills/steer.h"

ss_wheels ss_obey(const ss_physics *physics, const ss_robot *robot, order *given)
{
    ss_vec axis = direction_of_wrapped(wrapped(robot->heading));
    if (given->snaps) {
        /* A wheel at exactly 0 brakes while the other runs backwards, however slowly. */
        given->snaps = false;
        return given->spin * ss_dot(robot->velocity, axis) > 0 ? (ss_wheels){0, -1e-3}
                                                               : (ss_wheels){-1e-3, 0};
    }
    if (given->wait-- <= 0 && given->spin != 0)
        return (ss_wheels){-given->spin * SS_WHEEL_MAX, given->spin * SS_WHEEL_MAX};
    if (given->direction.x == 0 && given->direction.y == 0)
        return (ss_wheels){0, 0};
    double left = given->stop - ss_dot(robot->position, given->direction);
    return legal_wheels(steer(physics, robot, axis, nearer_face(robot, axis, given->direction),
                              given->direction, limit(ARRIVING * left, given->speed), 0));
}
