/* What each opponent is likely to do: whichever of a few habits has best foretold how it moved. */
#ifndef SS_PLAN_GUESSES_H
#define SS_PLAN_GUESSES_H

#include "network/network.h"

enum {
    AS_WE_WOULD = -1, /* A guess that is no one action, but the policy's choice. */
    GUESSES = 6
};

/* It begins as all zero, and is by their robots' numbers. */
typedef struct guesses {
    double errors[SS_TEAM_SIZE][GUESSES];
    ss_robot starts[SS_TEAM_SIZE]; /* At the latest decision. */
    order orders[SS_TEAM_SIZE][GUESSES];
    int actions[SS_TEAM_SIZE]; /* The best guess. */
} guesses;

/* Scores the latest guesses against a world that is `cycles` later. */
void ss_check_guesses(guesses *self, const ss_physics *physics, const ss_world *now, int cycles);

/* From the policy's answer for their side. Each of their robots gets its best guess's order. */
void ss_make_guesses(guesses *self, const ss_world *now, const policy_output *theirs,
                     order orders[SS_ROBOTS]);

static inline int guessed_action(const guesses *self, int robot, const float logits[ACTIONS])
{
    int action = self->actions[robot - SS_TEAM_SIZE];
    return action == AS_WE_WOULD ? best_action(logits) : action;
}

#endif
