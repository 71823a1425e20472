/* The arc shot of Wang, Shi, Ye and Kou (2021), in their four steps and with their letters:
 * the robot C, the predicted ball K, the goal posts E and F, the aim G, and the target S.
 *
 * Units are centimetres and cycles. The goal that we attack is on the right. */
#include <simurosot/simurosot.h>

#define TYPICAL_SPEED 2.5 /* Of a robot on its way to the ball. */
#define TOUCHING 6.0      /* From the robot's centre to the ball's. */

/* Step 1. From the ball's last two positions, K = K2 + t (K2 - K1).
 * The paper leaves t open. Here it is the time that the robot needs to get to the ball. */
ss_vec ss_arc_predict(const ss_shot *shot, ss_vec robot, ss_vec ball)
{
    double t = ss_clamp((ss_distance(robot, ball) - TOUCHING) / TYPICAL_SPEED, 0, shot->horizon);
    ss_vec ahead = ss_along(ball, ss_sub(ball, shot->last_ball), t);
    return ss_xy(ss_clamp(ahead.x, -107, 107), ss_clamp(ahead.y, -87, 87));
}

/* Step 2. The robot can shoot only if K is inside the triangle C E F. */
bool ss_ball_in_shot_triangle(ss_vec robot, ss_vec ball)
{
    return ss_in_triangle(ball, robot, ss_xy(SS_FIELD_X, SS_GOAL_Y), ss_xy(SS_FIELD_X, -SS_GOAL_Y));
}

/* Step 3. S is where the perpendicular bisector of C K meets the ray from G through K.
 * With u = (K - G) / |K - G| and d = C - K, that is S = K + u |d|^2 / (2 u.d). */
bool ss_arc_target(ss_vec robot, ss_vec ball, ss_vec aim, ss_vec *target)
{
    ss_vec behind = ss_unit(ss_sub(ball, aim));
    ss_vec to_robot = ss_sub(robot, ball);
    double depth = ss_dot(behind, to_robot);
    if (!(depth > 1e-9))
        return false;
    *target = ss_along(ball, behind, ss_dot(to_robot, to_robot) / (2 * depth));
    return true;
}

/* Step 4. The robot drives towards S until its distance and its heading are good, and shoots. */
static bool ready_to_shoot(const ss_shot *shot, const ss_robot *robot, ss_vec ball, ss_vec to_aim)
{
    ss_vec to_ball = ss_sub(ball, robot->position);
    bool aligned = fabs(ss_dot(ss_direction(robot->heading), to_aim)) > shot->alignment;
    bool behind =
        ss_dot(to_ball, to_aim) > 0 && fabs(ss_cross(to_aim, to_ball)) < SS_ROBOT_SIDE / 2;
    return ss_length(to_ball) < shot->distance && aligned && behind;
}

ss_wheels ss_arc_shot(ss_shot *shot, const ss_view *view, const ss_robot *robot)
{
    ss_vec at = robot->position;
    ss_vec ball = ss_arc_predict(shot, at, view->world.ball.position);
    ss_vec to_aim = ss_unit(ss_sub(shot->aim, ball));
    ss_draw_point(view->canvas, ball, "ball");
    if (ready_to_shoot(shot, robot, ball, to_aim))
        return ss_drive_along(view->physics, robot, to_aim, SS_FULL_SPEED);

    ss_vec target;
    shot->phase = ss_ball_in_shot_triangle(at, ball) && ss_arc_target(at, ball, shot->aim, &target);
    if (!shot->phase)
        return ss_drive_to(view->physics, robot, ss_reposition(at, ball, shot->aim, shot->run_up));

    ss_pose contact = {ball, ss_angle(to_aim)};
    ss_draw_point(view->canvas, target, "target");
    ss_draw_arc(view->canvas, at, contact);
    return ss_drive_along(view->physics, robot, ss_sub(target, at), SS_FULL_SPEED);
}
