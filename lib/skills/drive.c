#include <simurosot/drive.h>

#include "skills/steer.h"

#define ARRIVED 1.5
#define TURNING_ROOM 6.0
#define CORNER_ROOM 179.5 /* The sum of x and y that leaves that room at a cut corner. */
#define STOPPING_SHARE 0.45
#define LANE_WIDTH                                                                                 \
    2.0 /* A robot in this lane, which widens with the distance, slides into place. */
#define LANE_SPREAD 0.3
#define IN_PLACE 0.3
#define NEAREST_AIM 8.0
#define AIM_SHARE 0.6

/* The speed from which a robot can still stop within a distance. */
static double approach_speed(double distance)
{
    return lesser(SS_FULL_SPEED, STOPPING_SHARE * distance);
}

ss_wheels ss_drive_along(const ss_physics *physics, const ss_robot *robot, ss_vec direction,
                         double speed)
{
    ss_vec unit = ss_unit(direction);
    if (!(ss_dot(unit, unit) > 0.5) || !(speed > 0))
        return (ss_wheels){0, 0};
    ss_vec axis = ss_direction(robot->heading);
    return legal_wheels(steer(physics, robot, axis, nearer_face(robot, axis, unit), unit,
                              lesser(speed, SS_FULL_SPEED), 0));
}

ss_wheels ss_drive_to(const ss_physics *physics, const ss_robot *robot, ss_vec target)
{
    ss_vec way = ss_sub(target, robot->position);
    double distance = ss_length(way);
    if (distance < ARRIVED)
        return (ss_wheels){0, 0};
    return ss_drive_along(physics, robot, way, approach_speed(distance));
}

ss_wheels ss_turn_to(const ss_physics *physics, const ss_robot *robot, double heading)
{
    ss_vec axis = ss_direction(robot->heading);
    ss_vec direction = ss_direction(heading);
    return legal_wheels(
        steer(physics, robot, axis, sign_of(ss_dot(axis, direction)), direction, 0, 0));
}

ss_wheels ss_stand_at(const ss_physics *physics, const ss_robot *robot, ss_pose pose)
{
    ss_vec line = ss_direction(pose.heading);
    ss_vec offset = to_frame(ss_sub(pose.position, robot->position), line);
    if (fabs(offset.y) > LANE_WIDTH + LANE_SPREAD * fabs(offset.x))
        return ss_drive_to(physics, robot, pose.position);
    if (fabs(offset.x) < IN_PLACE)
        return ss_turn_to(physics, robot, pose.heading);
    /* Aiming well down the line closes the sideways error without a turn at the end. */
    ss_vec aim = {copysign(greater(NEAREST_AIM, AIM_SHARE * fabs(offset.x)), offset.x), offset.y};
    return ss_drive_along(physics, robot, from_frame(aim, line), approach_speed(fabs(offset.x)));
}

ss_vec ss_steer_round(ss_vec from, ss_vec target, ss_vec obstacle, double radius)
{
    ss_vec way = ss_sub(target, from);
    ss_vec to_obstacle = ss_sub(obstacle, from);
    double progress = ss_dot(way, to_obstacle);
    if (progress <= 0 || progress >= ss_dot(way, way) ||
        square(ss_cross(way, to_obstacle)) >= square(radius) * ss_dot(way, way))
        return target;
    /* Follow the tangent, on the side where the target is. */
    double distance = ss_length(to_obstacle);
    double sine = lesser(1, radius / distance) * sign_of(ss_cross(to_obstacle, way));
    ss_vec tangent = from_frame(ss_xy(sqrt(1 - sine * sine), sine), ss_unit(to_obstacle));
    return ss_along(from, tangent, ss_length(way));
}

ss_vec ss_inside_walls(ss_vec point)
{
    ss_vec inside = {limit(point.x, SS_FIELD_X - TURNING_ROOM),
                     limit(point.y, SS_FIELD_Y - TURNING_ROOM)};
    double past_corner = greater(0, fabs(inside.x) + fabs(inside.y) - CORNER_ROOM);
    return ss_along(inside, ss_xy(sign_of(inside.x), sign_of(inside.y)), -0.5 * past_corner);
}
