/* Matches in the exact game that tell whether a new network is better than an old one. The planner
 * plays each, with its search. */
#ifndef LAB_TRAINING_GATE_H
#define LAB_TRAINING_GATE_H

#include "series/comparison.h"
#include "series/series_play.h"
#include "training/recipe.h"

typedef struct gate_test {
    const char *opponent; /* Of both networks. NULL where they meet each other. */
    ss_game_settings game;
    comparison total;
} gate_test;

typedef struct gate {
    const char *old_name; /* As the user knows it. */
    gate_test tests[2 * (MOST_INGREDIENTS + 1)];
    int count;
} gate;

/* `opponents` are those of the recipe, with no label for one that is no team. */
bool play_gate(gate *self, const recipe *plan, const char *const networks[2],
               const team_spec *opponents, const hosting *how, const series_plan *workers,
               error *problem);

/* WORSE if any test finds that, and otherwise BETTER if any finds that. */
verdict gate_verdict(const gate *self);

#endif
