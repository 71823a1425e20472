#include "squad.h"

#define KEEPER_X (-105.0)
#define KEEPER_REACH 17.0

/* Runs along the goal line to where the ball will cross it, or else shadows the ball. */
ss_wheels yardstick_keeper(const ss_view *view)
{
    const ss_ball *ball = &view->world.ball;
    double distance = fabs(ball->position.x - KEEPER_X);
    double y = ball->position.y * 40 / (40 + distance);
    if (ball->velocity.x < -0.3 && distance < -60 * ball->velocity.x)
        y = ball->position.y - ball->velocity.y * distance / ball->velocity.x;
    ss_pose post = {{KEEPER_X, ss_clamp(y, -KEEPER_REACH, KEEPER_REACH)}, SS_PI / 2};
    return ss_stand_at(view->physics, &view->world.robots[0], post);
}

static bool in_goal_area(ss_vec point)
{
    return point.x < -SS_GOAL_AREA_X + 1 && fabs(point.y) < SS_GOAL_AREA_Y + 1;
}

ss_wheels keep_out_of_goal_area(const ss_view *view, const ss_robot *robot, ss_wheels wheels)
{
    if (in_goal_area(robot->position))
        return ss_drive_along(view->physics, robot, ss_xy(1, 0), SS_FULL_SPEED);
    ss_robot next = *robot;
    ss_robot_step(view->physics, &next, wheels);
    return in_goal_area(ss_add(next.position, next.velocity)) ? (ss_wheels){0, 0} : wheels;
}
