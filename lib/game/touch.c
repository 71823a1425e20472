#include "game/touch.h"

int robot_on_ball(const frame *poses)
{
    const double half = SS_ROBOT_SIDE / 2;
    int nearest = SS_NO_ROBOT;
    double least = SS_BALL_RADIUS + 0.7;
    for (int i = 0; i < SS_ROBOTS; i++) {
        ss_vec offset = ss_sub(poses->ball, poses->robots[i].position);
        if (!(ss_dot(offset, offset) < 81))
            continue;
        ss_vec local = to_frame(offset, ss_direction(poses->robots[i].heading));
        double distance = ss_distance(local, ss_xy(limit(local.x, half), limit(local.y, half)));
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

bool heads_into_goal(ss_vec position, ss_vec velocity, double goal_x)
{
    if (velocity.x * sign_of(goal_x) < 0.2)
        return false;
    return fabs(position.y + velocity.y * (goal_x - position.x) / velocity.x) < SS_GOAL_Y;
}
