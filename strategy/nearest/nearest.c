/* The nearest-player team: an adjustable sparring partner. Its difficulty is how often it thinks.
 */
#include <stdlib.h>

#include "choice.h"
#include "yardstick/squad.h"

static const ss_parameter parameters[] = {
    {"difficulty", 3, 1, 5, "choice", "Players choose every 60, 36, 20, 10 or 3 cycles"},
};
static const int decision_intervals[] = {60, 36, 20, 10, 3};

typedef struct nearest {
    ss_random random;
    int interval;
    choice choices[SS_TEAM_SIZE];
    int next_decision[SS_TEAM_SIZE];
    bool touching[SS_TEAM_SIZE];
} nearest;

static void *create(const ss_setup *setup)
{
    nearest *self = calloc(1, sizeof *self);
    if (self) {
        self->random = ss_random_start(setup->seed, 0);
        self->interval = decision_intervals[(int)setup->parameters[0] - 1];
    }
    return self;
}

static bool touches_something(const ss_world *world, int player)
{
    ss_vec at = world->robots[player].position;
    for (int i = 0; i < SS_ROBOTS; i++)
        if (i != player && ss_distance(at, world->robots[i].position) < 9.5)
            return true;
    return ss_distance(at, world->ball.position) < 7.5 || ss_distance(at, ss_inside_walls(at)) > 1;
}

static ss_wheels carry_out(const ss_view *view, const ss_robot *robot, const choice *chosen)
{
    ss_vec at = robot->position;
    if (chosen->action != TACKLE && chosen->action < SHOOT)
        return ss_drive_to(view->physics, robot,
                           ss_steer_round(at, chosen->place, view->world.ball.position, 11));
    ss_vec shot = ss_unit(ss_sub(chosen->aim, chosen->place));
    ss_vec to_ball = ss_sub(chosen->place, at);
    if (ss_dot(shot, ss_unit(to_ball)) < 0.55)
        return ss_drive_to(view->physics, robot, ss_reposition(at, chosen->place, chosen->aim, 12));
    ss_vec way = ss_length(to_ball) < 9 ? ss_add(shot, ss_unit(to_ball))
                                        : ss_arc_direction(at, chosen->place, chosen->aim);
    return ss_drive_along(view->physics, robot, way,
                          chosen->action == DRIBBLE ? 2.5 : SS_FULL_SPEED);
}

static void step(void *context, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE])
{
    static const char *const names[] = {"wait",      "run",   "close in", "tackle", "support",
                                        "run ahead", "shoot", "pass",     "dribble"};
    nearest *self = context;
    double distances[SS_ROBOTS];
    for (int i = 0; i < SS_ROBOTS; i++)
        distances[i] = ss_distance(view->world.robots[i].position, view->world.ball.position);

    bool shoot_out = view->restart.kind == SS_SHOOT_OUT;
    if (!shoot_out || !view->restart.ours)
        wheels[0] = yardstick_keeper(view);
    for (int i = 1; i < SS_TEAM_SIZE; i++) {
        bool touching = touches_something(&view->world, i);
        if (view->restart_age == 0 || view->cycle >= self->next_decision[i] ||
            (touching && !self->touching[i])) {
            self->choices[i] = choose(view, i, distances, &self->random);
            self->next_decision[i] = view->cycle + self->interval;
        }
        self->touching[i] = touching;
        if (!shoot_out || (view->restart.ours && i == 4))
            wheels[i] =
                keep_out_of_goal_area(view, &view->world.robots[i],
                                      carry_out(view, &view->world.robots[i], &self->choices[i]));
        ss_draw_role(view->canvas, i, names[self->choices[i].action]);
    }
}

static const ss_team team = {.version = SS_TEAM_VERSION,
                             .name = "nearest",
                             .parameters = parameters,
                             .parameter_count = 1,
                             .create = create,
                             .step = step,
                             .destroy = free};

SS_EXPORT_TEAM(team)
