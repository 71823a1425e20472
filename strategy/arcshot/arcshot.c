/* The arc shot as published, and nothing more: linear prediction, triangle test, bisector target.
 */
#include "yardstick/squad.h"

#include <stdlib.h>

enum {
    REPOSITIONING,
    ON_THE_ARC
};

#define BEHIND_BALL 22.0
#define SHOOTING_DISTANCE 12.0
#define SHOOTING_ALIGNMENT 0.97

static ss_wheels arc_shot(const shot_input *input)
{
    const ss_physics *physics = input->view->physics;
    const ss_robot *robot = input->robot;
    ss_vec at = robot->position;
    ss_vec to_ball = ss_sub(input->ball, at);
    ss_vec to_aim = ss_unit(ss_sub(input->aim, input->ball));

    bool aligned = fabs(ss_dot(ss_direction(robot->heading), to_aim)) > SHOOTING_ALIGNMENT;
    if (ss_length(to_ball) < SHOOTING_DISTANCE && aligned && ss_dot(to_ball, to_aim) > 0 &&
        fabs(ss_cross(to_aim, to_ball)) < SS_ROBOT_SIDE / 2)
        return ss_drive_along(physics, robot, to_aim, SS_FULL_SPEED);

    ss_vec target;
    if (ss_ball_in_shot_triangle(at, input->ball) &&
        ss_arc_target(at, input->ball, input->aim, &target)) {
        *input->phase = ON_THE_ARC;
        ss_draw_point(input->view->canvas, target, "target");
        ss_draw_arc(input->view->canvas, at, (ss_pose){input->ball, ss_angle(to_aim)});
        return ss_drive_along(physics, robot, ss_sub(target, at), SS_FULL_SPEED);
    }
    *input->phase = REPOSITIONING;
    return ss_drive_to(physics, robot, ss_reposition(at, input->ball, input->aim, BEHIND_BALL));
}

static void step(void *context, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE])
{
    squad_step(context, arc_shot, view, wheels);
}

static const ss_team paper = {.version = SS_TEAM_VERSION,
                              .name = "arcshot",
                              .create = squad_create,
                              .step = step,
                              .destroy = free};

SS_EXPORT_TEAM(paper)
