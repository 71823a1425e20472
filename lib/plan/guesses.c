#include "plan/guesses.h"

#define FORGETTING 0.03 /* The share of an error's mean that one decision replaces. */
#define WORST_ERROR 0.5 /* cm a cycle. A collision says nothing about a habit. */
#define TURNING_ARM 2.0 /* cm. It makes a turn rate a speed. */

/* The doubt is added to a habit's error. A keeper that has had nothing to do is not yet parked. */
static const struct {
    int action;
    double doubt;
} habits[GUESSES] = {{AS_WE_WOULD, 0},       {ACTION_GUARD, 0.04},    {ACTION_SHADOW, 0.05},
                     {ACTION_AT_BALL, 0.04}, {ACTION_ARC_SHOT, 0.04}, {ACTION_BRAKE, 0.12}};

void ss_check_guesses(guesses *self, const ss_physics *physics, const ss_world *now, int cycles)
{
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        const ss_robot *real = &now->robots[SS_TEAM_SIZE + i];
        for (int guess = 0; guess < GUESSES; guess++) {
            ss_robot body = self->starts[i];
            for (int t = 0; t < cycles; t++)
                ss_robot_step(physics, &body, ss_obey(physics, &body, &self->orders[i][guess]));
            double error = ss_distance(body.velocity, real->velocity) +
                           TURNING_ARM * fabs(body.turn_rate - real->turn_rate);
            self->errors[i][guess] +=
                FORGETTING * (lesser(error, WORST_ERROR) - self->errors[i][guess]);
        }
    }
}

void ss_make_guesses(guesses *self, const ss_world *now, const policy_output *theirs,
                     order orders[SS_ROBOTS])
{
    for (int place = 0; place < SS_TEAM_SIZE; place++) {
        int robot = (int)theirs->seen.robot[place];
        if (robot == NOBODY)
            continue;
        int i = robot - SS_TEAM_SIZE;
        double least = HUGE_VAL;
        self->starts[i] = now->robots[robot];
        for (int guess = 0; guess < GUESSES; guess++) {
            self->orders[i][guess] =
                ss_order_for(&theirs->seen, place,
                             guess ? habits[guess].action : best_action(theirs->logits[place]));
            double error = self->errors[i][guess] + habits[guess].doubt;
            if (error < least) {
                least = error;
                self->actions[i] = habits[guess].action;
                orders[robot] = self->orders[i][guess];
            }
        }
    }
}
