#include "game/touch.h"

#include "physics/outline.h"

#define LEAST_TOUCH 0.01 /* The squared change of the ball's velocity. */
enum {
    SAME_TOUCH_CYCLES = 8
};

int ss_robot_on_ball(const frame *poses)
{
    int nearest = SS_NO_ROBOT;
    double least = SS_BALL_RADIUS + 0.7;
    for (int i = 0; i < SS_ROBOTS; i++) {
        if (!(squared_distance(poses->ball, poses->robots[i].position) < 81))
            continue;
        double distance = gap_to_body(poses->robots[i], SS_ROBOT_SIDE / 2, poses->ball);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

bool ss_heads_into_goal(ss_vec position, ss_vec velocity, double goal_x)
{
    if (velocity.x * sign_of(goal_x) < 0.2)
        return false;
    return fabs(position.y + velocity.y * (goal_x - position.x) / velocity.x) < SS_GOAL_Y;
}

bool ss_follow_touch(last_touch *touch, int cycle, const ss_ball *before, const ss_world *now)
{
    if (squared_distance(before->velocity, now->ball.velocity) < LEAST_TOUCH)
        return false;
    frame poses = ss_frame_of(now);
    int robot = ss_robot_on_ball(&poses);
    if (robot == SS_NO_ROBOT)
        return false;
    last_touch last = *touch;
    bool was_going_in = ss_heads_into_goal(before->position, before->velocity,
                                           robot < SS_TEAM_SIZE ? -SS_FIELD_X : SS_FIELD_X);
    *touch =
        (last_touch){robot, cycle, !was_going_in || (robot == last.robot && last.made_it_worse)};
    return robot != last.robot || cycle - last.cycle > SAME_TOUCH_CYCLES;
}
