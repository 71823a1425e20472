#include "squad.h"

#include <stdlib.h>

#define LONGEST_PREDICTION 25.0
#define TYPICAL_SPEED 2.5
#define CLEARING_X (-55.0)
#define TACKLING_RANGE 14.0

typedef struct squad {
    ss_vec last_ball;
    double aim_y;
    int attacker;
    int phase;
} squad;

void *squad_create(const ss_setup *setup)
{
    (void)setup;
    return calloc(1, sizeof(squad));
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

void squad_step(void *context, shot_function *shoot, const ss_view *view,
                ss_wheels wheels[SS_TEAM_SIZE])
{
    squad *self = context;
    ss_vec ball = view->world.ball.position;
    if (view->restart_age == 0)
        *self = (squad){.last_ball = ball};
    int attacker = choose_attacker(self, &view->world);
    if (attacker != self->attacker)
        self->phase = 0;
    self->attacker = attacker;

    const ss_robot *robot = &view->world.robots[attacker];
    double cycles =
        ss_clamp((ss_distance(robot->position, ball) - 6) / TYPICAL_SPEED, 0, LONGEST_PREDICTION);
    shot_input input = {view, robot, ss_predict_linear(self->last_ball, ball, cycles),
                        ss_xy(SS_FIELD_X, 0), &self->phase};
    input.ball = ss_xy(ss_clamp(input.ball.x, -107, 107), ss_clamp(input.ball.y, -87, 87));
    self->last_ball = ball;

    /* Aim at the half of the goal that the keeper has left; at a tie, the upper one. */
    ss_vec keeper = view->world.robots[SS_TEAM_SIZE].position;
    if (ss_on_field(keeper) && self->phase == 0)
        self->aim_y = keeper.y > 3 ? -13 : 13;
    input.aim.y = self->aim_y;

    wheels[0] = yardstick_keeper(view);
    support(view, attacker, wheels);
    wheels[attacker] = must_tackle(view, robot) ? tackle(view, robot) : shoot(&input);
    for (int i = 1; i < SS_TEAM_SIZE; i++)
        wheels[i] = keep_out_of_goal_area(view, &view->world.robots[i], wheels[i]);
    ss_draw_role(view->canvas, attacker, "attacker");
    ss_draw_point(view->canvas, input.ball, "ball");

    if (view->restart.kind == SS_SHOOT_OUT)
        for (int i = 0; i < SS_TEAM_SIZE; i++)
            if (i != (view->restart.ours ? 4 : 0))
                wheels[i] = (ss_wheels){0, 0};
}
