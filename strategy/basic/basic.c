/* The paper's baseline: drive to a point behind the ball, turn on the spot, drive through. */
#include "yardstick/squad.h"

#include <stdlib.h>

enum {
    APPROACHING,
    TURNING,
    STRIKING
};

#define BEHIND_BALL 13.0
#define AT_THE_POINT 3.0
#define OFF_THE_LINE 5.0
#define SHOOTING_ALIGNMENT 0.995

static ss_wheels basic_shot(ss_shot *shot, const ss_view *view, const ss_robot *robot)
{
    const ss_physics *physics = view->physics;
    ss_vec ball = ss_arc_predict(shot, robot->position, view->world.ball.position);
    ss_draw_point(view->canvas, ball, "ball");
    ss_vec to_ball = ss_sub(ball, robot->position);
    ss_vec to_aim = ss_unit(ss_sub(shot->aim, ball));
    ss_vec point = ss_inside_walls(ss_along(ball, to_aim, -BEHIND_BALL));
    bool at_point = ss_distance(robot->position, point) < AT_THE_POINT;
    bool on_line = fabs(ss_cross(to_aim, to_ball)) < OFF_THE_LINE && ss_dot(to_aim, to_ball) > 0;
    /* Where a wall keeps the robot off the line, it can only drive at the ball. */
    ss_vec through = on_line ? ss_along(to_ball, to_aim, 40) : to_ball;

    bool lost_ball = !on_line && ss_length(to_ball) > BEHIND_BALL + AT_THE_POINT;
    bool overran = shot->phase == STRIKING && ss_dot(to_aim, to_ball) < 2;
    if (shot->phase == APPROACHING && at_point)
        shot->phase = TURNING;
    else if (lost_ball || overran)
        shot->phase = APPROACHING;
    if (shot->phase == TURNING &&
        fabs(ss_dot(ss_direction(robot->heading), ss_unit(through))) > SHOOTING_ALIGNMENT)
        shot->phase = STRIKING;

    if (shot->phase == STRIKING)
        return ss_drive_along(physics, robot, through, SS_FULL_SPEED);
    if (shot->phase == TURNING)
        return ss_turn_to(physics, robot, ss_angle(through));
    ss_draw_point(view->canvas, point, "target");
    return ss_drive_to(physics, robot,
                       ss_reposition(robot->position, ball, shot->aim, BEHIND_BALL));
}

static void step(void *context, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE])
{
    squad_step(context, basic_shot, view, wheels);
}

static const ss_team basic = {.version = SS_TEAM_VERSION,
                              .name = "basic",
                              .create = squad_create,
                              .step = step,
                              .destroy = free};

SS_EXPORT_TEAM(basic)
