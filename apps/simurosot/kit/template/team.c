/* A keeper, a striker, and three robots that wait in useful places.
 *
 * Units are centimetres, radians and cycles. Our goal is always on the left, at x = -110. */
#include "team.h"

#include <stdlib.h>

enum {
    KEEPER = 0,
    LOOK_AHEAD = 90
};

/* Numbers to try without building again, as in: simurosot match TEAM:run_up=25 paper */
enum {
    RUN_UP,
    LEAD,
    PARAMETER_COUNT
};
static const ss_parameter parameters[PARAMETER_COUNT] = {
    {"run_up", 20, 10, 40, "cm", "how far behind the ball a shot starts"},
    {"lead", 5, 0, 20, "cycles", "how far ahead of a moving ball to aim"},
};

/* All that the team remembers between cycles. With no globals, one file can play both sides. */
typedef struct memory {
    double run_up, lead;
    int striker;
} memory;

static void *create(const ss_setup *setup)
{
    memory *self = (memory *)calloc(1, sizeof *self);
    if (self) {
        self->run_up = setup->parameters[RUN_UP];
        self->lead = setup->parameters[LEAD];
    }
    return self;
}

static ss_wheels keep_goal(const ss_view *view)
{
    ss_pose post = {{-105, ss_clamp(view->world.ball.position.y, -17, 17)}, SS_PI / 2};
    return ss_stand_at(view->physics, &view->world.robots[KEEPER], post);
}

/* Whoever can reach the ball first. The present striker has a head start, or two would dither. */
static int choose_striker(const memory *self, const ss_view *view)
{
    ss_vec path[LOOK_AHEAD];
    ss_predict_path(view->physics, SS_PREDICT_SPIN, &view->world.ball, path, LOOK_AHEAD);
    int best = 1;
    int least = LOOK_AHEAD + 1;
    for (int i = 1; i < SS_TEAM_SIZE; i++) {
        int cycles = ss_intercept(view->physics, &view->world.robots[i], path, LOOK_AHEAD);
        if (i == self->striker)
            cycles -= 10;
        if (cycles < least) {
            least = cycles;
            best = i;
        }
    }
    return best;
}

/* The arc shot: get behind the ball, then follow the circle that meets it pointing at the goal. */
static ss_wheels shoot(const memory *self, const ss_view *view, const ss_robot *robot)
{
    ss_vec ball = ss_along(view->world.ball.position, view->world.ball.velocity, self->lead);
    ss_vec aim = {SS_FIELD_X, view->world.robots[SS_TEAM_SIZE].position.y > 0 ? -12.0 : 12.0};
    ss_draw_line(view->canvas, ball, aim);
    if (!ss_ball_in_shot_triangle(robot->position, ball))
        return ss_drive_to(view->physics, robot,
                           ss_reposition(robot->position, ball, aim, self->run_up));
    return ss_drive_along(view->physics, robot, ss_arc_direction(robot->position, ball, aim),
                          SS_FULL_SPEED);
}

/* Wait behind the ball, but outside our penalty area, where a crowd is a foul. */
static ss_wheels support(const ss_view *view, int number)
{
    static const ss_vec offsets[SS_TEAM_SIZE] = {
        {0, 0}, {-110, 0}, {-45, 45}, {-45, -45}, {-60, 0}};
    double x = view->world.ball.position.x + offsets[number].x;
    ss_vec spot = {ss_clamp(x, -SS_PENALTY_AREA_X + 10 * number, SS_FIELD_X), offsets[number].y};
    const ss_robot *robot = &view->world.robots[number];
    return ss_drive_to(view->physics, robot,
                       ss_steer_round(robot->position, spot, view->world.ball.position, 12));
}

/* In front of our own goal, a striker would give away penalties and own goals. */
static bool is_for_the_keeper(ss_vec ball)
{
    return ball.x < -SS_PENALTY_AREA_X && fabs(ball.y) < SS_PENALTY_AREA_Y;
}

/* Called every cycle, to choose the wheel speeds of our five robots. */
static void step(void *context, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE])
{
    memory *self = (memory *)context;
    self->striker =
        is_for_the_keeper(view->world.ball.position) ? KEEPER : choose_striker(self, view);
    ss_draw_role(view->canvas, self->striker, "on the ball");
    wheels[KEEPER] = keep_goal(view);
    for (int i = 1; i < SS_TEAM_SIZE; i++)
        wheels[i] =
            i == self->striker ? shoot(self, view, &view->world.robots[i]) : support(view, i);
}

/* NULL in place of a function to place the robots gives the default formations. */
const ss_team team = {SS_TEAM_VERSION, "@NAME@", parameters, PARAMETER_COUNT,
                      create,          step,     NULL,       free};
