#include "sensing/commands.h"

#include <string.h>

#include "physics/wheels.h"

/* A collision can change a robot's motion by any amount, so one sample counts for 1 at most. */
#define TURN_MISFIT (4 * DEGREE)
#define SPEED_MISFIT 0.6
#define MISFIT_KEPT 0.995F
#define LEAD_TO_CHANGE 5.5F /* More than the five samples of one command that came late. */

void ss_log_commands(command_log *self, const ss_physics *physics, const ss_wheels *wheels)
{
    unsigned slot = self->count++ % COMMANDS_KEPT;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        ss_robot resting = {{0, 0}, 0, {0, 0}, 0};
        apply_wheels(physics, &resting, ss_xy(1, 0), wheels[i]);
        self->wheels[slot][i] = wheels[i];
        self->thrusts[slot][i] = (thrust){(float)resting.velocity.x, (float)resting.turn_rate};
    }
}

void ss_forget_commands(command_log *self)
{
    memset(self->wheels, 0, sizeof self->wheels);
    memset(self->thrusts, 0, sizeof self->thrusts);
}

void ss_weigh_delays(command_log *self, const ss_physics *physics, int robot, thrust shown)
{
    int best = self->delay;
    for (int delay = 0; delay <= SS_MAX_DELAY; delay++) {
        thrust given = self->thrusts[slot_of(self, delay + physics->robot_lag)][robot];
        double misfit = fabsf(shown.turn - given.turn) * (1 / TURN_MISFIT) +
                        fabsf(shown.speed - given.speed) * (1 / SPEED_MISFIT);
        self->misfits[delay] = MISFIT_KEPT * self->misfits[delay] + (float)lesser(misfit, 1);
    }
    for (int delay = 0; delay <= SS_MAX_DELAY; delay++)
        best = self->misfits[delay] < self->misfits[best] ? delay : best;
    if (self->misfits[best] < self->misfits[self->delay] - LEAD_TO_CHANGE)
        self->delay = best;
}
