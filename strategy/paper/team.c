/* The team: one attacker with the paper's shot. The squad adds a keeper and three in support. */
#include "team.h"

#include <stdlib.h>

#include "yardstick/squad.h"

/* Numbers that the paper leaves open. Try others as in: simurosot drill penalty TEAM:run_up=30 */
enum {
    HORIZON,
    RUN_UP,
    DISTANCE,
    ALIGNMENT,
    PARAMETER_COUNT
};
static const ss_parameter parameters[PARAMETER_COUNT] = {
    {"horizon", SQUAD_HORIZON, 0, 60, "cycles", "the furthest that the ball is predicted"},
    {"run_up", 22, 11, 60, "cm", "how far behind the ball the robot repositions"},
    {"distance", 12, 6, 30, "cm", "how near to the ball it must be to shoot"},
    {"alignment", 0.97, 0.5, 1, "cosine", "how well it must face the aim to shoot"},
};

static void *create(const ss_setup *setup)
{
    squad *self = (squad *)squad_create(setup);
    if (self) {
        self->shot.horizon = setup->parameters[HORIZON];
        self->shot.run_up = setup->parameters[RUN_UP];
        self->shot.distance = setup->parameters[DISTANCE];
        self->shot.alignment = setup->parameters[ALIGNMENT];
    }
    return self;
}

static void step(void *context, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE])
{
    squad_step((squad *)context, ss_arc_shot, view, wheels);
}

const ss_team team = {
    SS_TEAM_VERSION, "paper", parameters, PARAMETER_COUNT, create, step, NULL, free, NULL, 0};
