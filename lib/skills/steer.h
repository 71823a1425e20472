/* The steering law behind the drive functions, inline for the shot search. */
#ifndef SS_SKILLS_STEER_H
#define SS_SKILLS_STEER_H

#include "physics/wheels.h"

/* The share of the heading error removed in a cycle, and the fastest turn that can be stopped. */
#define TURN_SHARE 0.5
#define FASTEST_TURN 0.55

#define FACE_LOYALTY 0.1   /* The cosine that each cm a cycle of present speed is worth. */
#define BRAKING_SPEED 0.6  /* A slower robot keeps its steering, which the brake takes away. */
#define THROTTLE_SLOPE 1.6 /* Full speed within 29 degrees of the way, and none beyond 76. */
#define THROTTLE_CUT 0.4

/* Which face to drive with: 1 or -1. Speed that the robot already has counts for a face. */
static inline double nearer_face(const ss_robot *robot, ss_vec axis, ss_vec unit_direction)
{
    return sign_of(ss_dot(axis, unit_direction) + FACE_LOYALTY * ss_dot(axis, robot->velocity));
}

/* The wheels for a speed along `axis` and a turn rate. Two zeros brake far harder than reverse
 * thrust, so they are used whenever they come nearer to the speed. */
static inline ss_wheels wheels_or_brake(const ss_physics *physics, const ss_robot *robot,
                                        ss_vec axis, double speed, double turn_rate)
{
    double now = ss_dot(robot->velocity, axis);
    double coasting = physics->speed_kept * now;
    double braked = coasting - physics->brake * physics->speed_gain * now;
    double reversed = coasting - copysign(physics->speed_gain * SS_WHEEL_MAX, now);
    if (fabs(now) > BRAKING_SPEED && (speed - 0.5 * (braked + reversed)) * now < 0)
        return (ss_wheels){0, 0};
    return wheels_with_effect(physics, (speed - coasting) / physics->speed_gain,
                              (turn_rate - physics->turn_kept * robot->turn_rate) /
                                  physics->turn_gain);
}

/* Steer one face towards a unit direction that is itself turning at `bend` a cycle. */
static inline ss_wheels steer(const ss_physics *physics, const ss_robot *robot, ss_vec axis,
                              double face, ss_vec direction, double speed, double bend)
{
    ss_vec local = to_frame(direction, ss_scale(axis, face));
    /* Within 2% of the angle up to a right angle, and rising to 3 beyond, without trigonometry. */
    double error =
        local.x > 0 ? 3 * local.y / (2 + local.x) : copysign(1.5 - 1.5 * local.x, local.y);
    double share = ss_clamp(THROTTLE_SLOPE * local.x - THROTTLE_CUT, 0, 1);
    return wheels_or_brake(physics, robot, axis, face * speed * share,
                           limit(TURN_SHARE * error + bend, FASTEST_TURN));
}

#endif
