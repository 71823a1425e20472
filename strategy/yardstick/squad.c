#include "squad.h"

#include <stdlib.h>

#define CLEARING_X (-55.0)
#define TACKLING_RANGE 14.0

void *squad_create(const ss_setup *setup)
{
    (void)setup;
    squad *self = calloc(1, sizeof *self);
    if (self)
        self->shot = (ss_shot){.aim.x = SS_FIELD_X, .horizon = SQUAD_HORIZON};
    return self;
}

/* Distance, more for being on the wrong side of the ball, and less for the robot in the job. */
static int choose_attacker(const squad *self, const ss_world *world)
{
    int best = 1;
    double least = 1e9;
    for (int i = 1; i < SS_TEAM_SIZE; i++) {
        ss_vec offset = ss_sub(world->robots[i].position, world->ball.position);
        double cost =
            ss_length(offset) + ss_clamp(offset.x + 5, 0, 35) - 20 * (i == self->attacker);
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

/* The others wait outside the penalty area: a defender, a second attacker and a midfielder. */
static void support(const ss_view *view, int attacker, ss_wheels wheels[SS_TEAM_SIZE])
{
    ss_vec ball = view->world.ball.position;
    ss_vec posts[] = {{-70, ss_clamp(0.6 * ball.y, -35, 35)},
                      {ss_clamp(ball.x - 35, -55, 55), -0.25 * ball.y},
                      {ss_clamp(ball.x - 65, -45, 10), 0.7 * ball.y}};
    for (int post = 0; post < 3; post++) {
        int i = post + 1 + (post + 1 >= attacker);
        const ss_robot *robot = &view->world.robots[i];
        wheels[i] = ss_drive_to(view->physics, robot,
                                ss_steer_round(robot->position, posts[post], ball, 12));
    }
}

/* A shot needs room behind the ball. Near our goal, or with an opponent on the ball, there is no
 * time for that: the attacker knocks it any way that is not towards our goal. */
static bool must_tackle(const ss_view *view, const ss_robot *robot)
{
    ss_vec ball = view->world.ball.position;
    bool contested = false;
    for (int i = SS_TEAM_SIZE + 1; i < SS_ROBOTS; i++)
        contested |= ss_distance(view->world.robots[i].position, ball) <
                     (ball.x < CLEARING_X ? 3 : 1) * TACKLING_RANGE;
    ss_vec from_goal = ss_unit(ss_sub(ball, ss_xy(-SS_FIELD_X, 0)));
    return contested && ss_dot(ss_unit(ss_sub(ball, robot->position)), from_goal) > -0.2;
}

static ss_wheels tackle(const ss_view *view, const ss_robot *robot)
{
    ss_vec ball = ss_along(view->world.ball.position, view->world.ball.velocity, 3);
    return ss_drive_along(view->physics, robot, ss_sub(ball, robot->position), SS_FULL_SPEED);
}

void squad_step(squad *self, shot_function *shoot, const ss_view *view,
                ss_wheels wheels[SS_TEAM_SIZE])
{
    ss_shot *shot = &self->shot;
    if (view->restart_age == 0) {
        self->attacker = 0;
        shot->aim.y = 0;
        shot->last_ball = view->world.ball.position;
    }
    int attacker = choose_attacker(self, &view->world);
    if (attacker != self->attacker)
        shot->phase = 0;
    self->attacker = attacker;
    const ss_robot *robot = &view->world.robots[attacker];

    /* Aim at the half of the goal that the keeper has left; at a tie, the upper one. */
    ss_vec keeper = view->world.robots[SS_TEAM_SIZE].position;
    if (ss_on_field(keeper) && shot->phase == 0)
        shot->aim.y = keeper.y > 3 ? -13 : 13;

    wheels[0] = yardstick_keeper(view);
    support(view, attacker, wheels);
    wheels[attacker] = must_tackle(view, robot) ? tackle(view, robot) : shoot(shot, view, robot);
    shot->last_ball = view->world.ball.position;
    for (int i = 1; i < SS_TEAM_SIZE; i++)
        wheels[i] = keep_out_of_goal_area(view, &view->world.robots[i], wheels[i]);
    ss_draw_role(view->canvas, attacker, "attacker");

    if (view->restart.kind == SS_SHOOT_OUT)
        for (int i = 0; i < SS_TEAM_SIZE; i++)
            if (i != (view->restart.ours ? 4 : 0))
                wheels[i] = (ss_wheels){0, 0};
}
