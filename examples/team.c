/* A whole team: a keeper, and an arc shot by whoever is nearest the ball. */
#include <simurosot/simurosot.h>

static ss_wheels keep_goal(const ss_view *view)
{
    ss_pose post = {{-105, ss_clamp(view->world.ball.position.y, -17, 17)}, SS_PI / 2};
    return ss_stand_at(view->physics, &view->world.robots[0], post);
}

static ss_wheels shoot(const ss_view *view, const ss_robot *robot)
{
    const ss_ball *now = &view->world.ball;
    ss_vec ball = ss_along(now->position, now->velocity, 5);
    ss_vec goal = {SS_FIELD_X, 12};
    ss_draw_point(view->canvas, ball, "ball");
    if (!ss_ball_in_shot_triangle(robot->position, ball))
        return ss_drive_to(view->physics, robot, ss_reposition(robot->position, ball, goal, 20));
    return ss_drive_along(view->physics, robot, ss_arc_direction(robot->position, ball, goal),
                          SS_FULL_SPEED);
}

static void step(void *context, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE])
{
    (void)context;
    const ss_robot *robots = view->world.robots;
    ss_vec ball = view->world.ball.position;
    int nearest = 1;
    for (int i = 2; i < SS_TEAM_SIZE; i++)
        if (ss_distance(robots[i].position, ball) < ss_distance(robots[nearest].position, ball))
            nearest = i;
    wheels[0] = keep_goal(view);
    wheels[nearest] = shoot(view, &robots[nearest]);
    ss_draw_role(view->canvas, nearest, "shooter");
}

static const ss_team team = {.version = SS_TEAM_VERSION, .name = "example", .step = step};

SS_EXPORT_TEAM(team)
