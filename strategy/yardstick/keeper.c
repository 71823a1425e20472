#include "squad.h"

#define KEEPER_X (-105.0)
#define KEEPER_REACH 17.0
#define KICKING_RANGE 7.5
#define ROOM_TO_BE_PUSHED 7.0

/* Runs along the goal line to where the ball will cross it, or else shadows the ball. */
ss_wheels yardstick_keeper(const ss_view *view)
{
    const ss_ball *ball = &view->world.ball;
    const ss_robot *keeper = &view->world.robots[0];
    /* A ball that is pushed against the keeper slips past it, so a slow one is spun away. */
    ss_vec to_ball = ss_sub(ball->position, keeper->position);
    if (ss_length(to_ball) < KICKING_RANGE && ss_length(ball->velocity) < 1) {
        double spin = (fabs(to_ball.y) > SS_BALL_RADIUS ? to_ball.y : -keeper->position.y) > 0
                          ? -SS_WHEEL_MAX
                          : SS_WHEEL_MAX;
        return (ss_wheels){-spin, spin};
    }
    double distance = fabs(ball->position.x - KEEPER_X);
    double y = ball->position.y * 40 / (40 + distance);
    if (ball->velocity.x < -0.3 && distance < -60 * ball->velocity.x)
        y = ball->position.y - ball->velocity.y * distance / ball->velocity.x;
    ss_pose post = {{KEEPER_X, ss_clamp(y, -KEEPER_REACH, KEEPER_REACH)}, SS_PI / 2};
    return ss_stand_at(view->physics, keeper, post);
}

static bool in_goal_area(ss_vec point, double margin)
{
    return point.x < -SS_GOAL_AREA_X + margin && fabs(point.y) < SS_GOAL_AREA_Y + margin;
}

/* Simuro5v5 calls the foul at once, so there a robot keeps room to be pushed. */
ss_wheels keep_out_of_goal_area(const ss_view *view, const ss_robot *robot, ss_wheels wheels)
{
    double margin = view->rules == SS_RULES_V5 ? ROOM_TO_BE_PUSHED : 1;
    ss_vec at = robot->position;
    bool by_the_side = fabs(at.y) - SS_GOAL_AREA_Y > at.x + SS_GOAL_AREA_X;
    ss_vec out = by_the_side ? ss_xy(0.3, at.y > 0 ? 1 : -1) : ss_xy(1, 0);
    if (in_goal_area(at, margin))
        return ss_drive_along(view->physics, robot, out, SS_FULL_SPEED);
    ss_robot next = *robot;
    ss_robot_step(view->physics, &next, wheels);
    return in_goal_area(ss_add(next.position, next.velocity), margin) ? (ss_wheels){0, 0} : wheels;
}
