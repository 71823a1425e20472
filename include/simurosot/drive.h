/**
 * @file
 * Wheel control. A robot drives backwards as well as forwards, and these
 * functions use whichever face is nearer the mark. Call one every cycle.
 */
#ifndef SIMUROSOT_DRIVE_H
#define SIMUROSOT_DRIVE_H

#include "physics.h"

SS_BEGIN_DECLS

/** More than any robot can do, in cm a cycle. */
#define SS_FULL_SPEED 5.0

/** Drive in a direction at a speed, slowing down for sharp turns. A zero direction brakes. */
SS_API ss_wheels ss_drive_along(const ss_physics *physics, const ss_robot *robot, ss_vec direction,
                                double speed);

/** Drive to a point at full speed, and stop within 1.5 cm of it. */
SS_API ss_wheels ss_drive_to(const ss_physics *physics, const ss_robot *robot, ss_vec target);

/** Stop, and turn on the spot until either face looks along a heading. */
SS_API ss_wheels ss_turn_to(const ss_physics *physics, const ss_robot *robot, double heading);

/** Drive to a pose and stay there. Once there, the robot follows a moving pose along its heading.
 */
SS_API ss_wheels ss_stand_at(const ss_physics *physics, const ss_robot *robot, ss_pose pose);

/**
 * The point to drive to for now, to pass a round obstacle on the way to a target.
 * It is the target itself when the way is clear.
 */
SS_API ss_vec ss_steer_round(ss_vec from, ss_vec target, ss_vec obstacle, double radius);

/** The nearest point at which a robot has room to turn. */
SS_API ss_vec ss_inside_walls(ss_vec point);

SS_END_DECLS

#endif
