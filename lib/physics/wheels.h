/* What wheel commands do to a robot's velocity. Inline, for the hot loops of the step and the
 * skills. */
#ifndef SS_PHYSICS_WHEELS_H
#define SS_PHYSICS_WHEELS_H

#include "core/numeric.h"
#include "physics/profile.h"

static inline double legal_wheel(double speed)
{
    if (fabs(speed) <= SS_WHEEL_MAX)
        return speed;
    return speed == speed ? copysign(SS_WHEEL_MAX, speed) : 0;
}

static inline ss_wheels legal_wheels(ss_wheels wheels)
{
    return (ss_wheels){legal_wheel(wheels.left), legal_wheel(wheels.right)};
}

/* Simuro5v5 with a wheel at exactly 0. The robot coasts with no grip to the side, or brakes in
 * every direction. A braking wheel also turns the robot about itself. */
static inline void apply_v5_zero_wheel(const ss_physics *physics, ss_robot *robot, ss_vec axis,
                                       ss_wheels wheels)
{
    double mean = 0.5 * (wheels.left + wheels.right);
    bool braking = mean == 0;
    double pivot = 0;
    if (mean < 0) {
        double speed = ss_dot(robot->velocity, axis);
        pivot = (wheels.left == 0 ? speed : -speed) -
                V5_HALF_SIDE * direction_of_wrapped(wrapped(robot->turn_rate)).y;
        braking = fabs(pivot) > 0.001;
    }
    double kept = braking ? physics->slip_kept_braking : physics->slip_kept_idle;
    robot->velocity = ss_along(ss_scale(robot->velocity, kept), axis, physics->speed_gain * mean);
    robot->turn_rate = physics->turn_kept * robot->turn_rate +
                       physics->turn_gain * 0.5 * (wheels.right - wheels.left) +
                       (braking ? physics->pivot_gain * pivot : 0);
    robot->turn_rate = limit(robot->turn_rate, V5_TOP_TURN_RATE);
}

/* Change velocity and turn rate by one cycle of legal `wheels`. `axis` is the heading's vector. */
static inline void apply_wheels(const ss_physics *physics, ss_robot *robot, ss_vec axis,
                                ss_wheels wheels)
{
    double product = wheels.left * wheels.right;
    if (product == 0 && physics->host == SS_RULES_V5) {
        apply_v5_zero_wheel(physics, robot, axis, wheels);
        return;
    }
    ss_vec local = to_frame(robot->velocity, axis);
    double mean = 0.5 * (wheels.left + wheels.right);
    double half_difference = 0.5 * (wheels.right - wheels.left);
    double slip_kept = product == 0 ? physics->slip_kept_idle : physics->slip_kept;
    bool braking = product == 0 && mean <= 0;

    /* Wheels that turn the same way lose part of their difference, on the lower side. */
    double boost = (product >= 0) * 2 * physics->arc_boost * square(half_difference);
    mean += boost;
    half_difference -= copysign(boost, half_difference);

    /* A wheel at exactly 0 brakes, unless the other runs forwards. */
    if (braking) {
        slip_kept = physics->slip_kept_braking;
        double left = wheels.left == 0 ? -physics->brake * local.x : 0;
        double right = wheels.right == 0 ? -physics->brake * local.x : 0;
        mean += 0.5 * (left + right);
        half_difference += 0.5 * (right - left);
    }

    local = ss_xy(physics->speed_kept * local.x + physics->speed_gain * mean, slip_kept * local.y);
    robot->velocity = from_frame(local, axis);
    robot->turn_rate = physics->turn_kept * robot->turn_rate + physics->turn_gain * half_difference;
}

static inline void move_robot(ss_robot *robot, double cycles)
{
    robot->position = ss_along(robot->position, robot->velocity, cycles);
    robot->heading = wrapped(robot->heading + robot->turn_rate * cycles);
}

/* The command whose effect is nearest to a mean and a half difference. Turning comes first. */
static inline ss_wheels wheels_with_effect(const ss_physics *physics, double mean,
                                           double half_difference)
{
    double turn = lesser(fabs(half_difference), SS_WHEEL_MAX);
    mean = limit(mean, SS_WHEEL_MAX - turn);
    double upper = mean + turn;
    double lower = mean - turn;
    if (physics->arc_boost > 0 && upper * lower >= 0) {
        /* Solve d - boost d^2 = 2 turn for the difference d to command. The lower wheel must
         * keep its sign and its limit, or the boost that is undone here would not happen. */
        double root = sqrt(greater(0, 1 - 8 * physics->arc_boost * turn));
        double difference = (1 - root) / (2 * physics->arc_boost);
        if (upper <= 0)
            upper = lesser(-1e-3, greater(upper, difference - SS_WHEEL_MAX));
        lower = upper - difference;
        if (upper > 0 && lower < 0)
            lower = turn > 0.375 * upper ? -1e-3 : 1e-3;
        lower = greater(lower, -SS_WHEEL_MAX);
    }
    /* An exact 0 would brake. */
    upper = upper == 0 ? 1e-9 : upper;
    lower = lower == 0 ? 1e-9 : lower;
    return half_difference >= 0 ? (ss_wheels){lower, upper} : (ss_wheels){upper, lower};
}

/* The command that would explain how a free robot got from one state to the next. */
ss_wheels ss_infer_wheels(const ss_physics *physics, const ss_robot *before, const ss_robot *after);

#endif
