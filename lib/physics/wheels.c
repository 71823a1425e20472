#include "physics/wheels.h"

void ss_robot_step(const ss_physics *physics, ss_robot *robot, ss_wheels wheels)
{
    apply_wheels(physics, robot, ss_direction(robot->heading), legal_wheels(wheels));
    move_robot(robot, 1);
}

ss_wheels ss_wheels_for(const ss_physics *physics, const ss_robot *robot, double speed,
                        double turn_rate)
{
    double now = ss_dot(robot->velocity, ss_direction(robot->heading));
    double mean = (speed - physics->speed_kept * now) / physics->speed_gain;
    double turn = (turn_rate - physics->turn_kept * robot->turn_rate) / physics->turn_gain;
    if (mean != mean || turn != turn)
        return (ss_wheels){0, 0};
    return wheels_with_effect(physics, mean, turn);
}

ss_wheels ss_infer_wheels(const ss_physics *physics, const ss_robot *before, const ss_robot *after)
{
    ss_vec axis = ss_direction(before->heading);
    double was = ss_dot(before->velocity, axis);
    double mean = (ss_dot(after->velocity, axis) - physics->speed_kept * was) / physics->speed_gain;
    double turn = (after->turn_rate - physics->turn_kept * before->turn_rate) / physics->turn_gain;
    bool braked = fabs(mean) > SS_WHEEL_MAX && fabs(turn) < 2 &&
                  fabs(mean + physics->brake * was) < 0.05 * fabs(mean);
    return braked ? (ss_wheels){0, 0} : wheels_with_effect(physics, mean, turn);
}
