/* Choosing an action for each of our robots. Work is counted in rollouts, so no clock has a say. */
#ifndef SS_PLAN_SEARCH_H
#define SS_PLAN_SEARCH_H

#include "plan/rollout.h"

typedef struct search_settings {
    int batches; /* Of rollouts. With none, every robot makes the policy's first action. */
    int cycles, answered_cycles;
    double trust; /* The value that an action must gain for each 1 by which its logit is lower. */
} search_settings;

typedef struct decision {
    order orders[SS_TEAM_SIZE];
    int actions[SS_TEAM_SIZE];
    int leader; /* Our robot that is nearest to the ball, or NOBODY. */
    bool judged;
    double value;
    ss_ball ball; /* At the end of its rollout. */
} decision;

typedef struct search_counts {
    long rollouts, steps, evaluations;
} search_counts;

/* Only the robots in `free` try other actions than the first. */
decision ss_search(const network *trained, const play_state *now, const ss_physics *physics,
                   unsigned free, const search_settings *settings, const wishes *wished,
                   guesses *guessed, search_counts *counts);

#endif
