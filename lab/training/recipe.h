/* All that decides a run of training. docs/learning.md has the format of its file. */
#ifndef LAB_TRAINING_RECIPE_H
#define LAB_TRAINING_RECIPE_H

#include "environment/environment.h"
#include "network/mlp.h"

#define START_NETWORK "start" /* The opponent that is the network with which the run began. */

enum {
    RECIPE_VERSION = 1,
    MOST_INGREDIENTS = 32
};

/* X(section, name, default, lowest, highest, whether it is whole) */
/* clang-format off */
#define RECIPE_NUMBERS(X) \
    X(run, minutes, 5, 0.001, 1e6, false) \
    X(run, steps, 0, 0, 1e9, true) \
    X(run, seed, 1, 0, 9e15, true) \
    X(game, other_rules, 0, 0, 1, false) \
    X(game, hardship, 0.1, 0, 1, false) \
    X(curriculum, small_games, 0.1, 0, 1, false) \
    X(curriculum, handicaps, 0.02, 0, 1, false) \
    X(curriculum, habits, 0.3, 0, 1, false) \
    X(curriculum, replays, 0.38, 0, 1, false) \
    X(learning, games, 64, 8, 1024, true) \
    X(learning, rollout_length, 24, 2, 256, true) \
    X(learning, learning_rate, 0.0005, 0, 0.1, false) \
    X(learning, final_learning_rate, 0.00005, 0, 0.1, false) \
    X(learning, entropy_coefficient, 0.0001, 0, 0.1, false) \
    X(learning, imitation, 0.0001, 0, 1, false) \
    X(learning, gae_lambda, 0.88, 0, 1, false) \
    X(gate, matches, 40, 0, 100000, true) \
    X(gate, half, 3000, 1, 1e6, true) \
    X(gate, margin, 0, 0, 400, false)
/* clang-format on */

/* An opponent, or a start. */
typedef struct ingredient {
    char *name;
    double share;
    double wide; /* An opponent's share of episodes in the wide game; below 0 for the usual. */
} ingredient;

typedef struct ingredients {
    ingredient items[MOST_INGREDIENTS];
    int count;
} ingredients;

typedef struct recipe {
#define AS_FIELD(section, name, ...) double name;
    RECIPE_NUMBERS(AS_FIELD)
#undef AS_FIELD
    int rules, delay, noise; /* -1 where the project or the flags decide. */
    mlp_shape shapes[2];     /* With these, a run begins from random weights. */
    ingredients opponents, starts;
} recipe;

recipe usual_recipe(void);

bool read_recipe(recipe *self, const char *path, error *problem);

bool add_ingredient(ingredients *to, const char *name, double share, error *problem);

/* Adds the usual opponents and starts, if the recipe's file has named none. */
void fill_in_recipe(recipe *self);

/* As a file that gives the same run again. To be freed. */
char *recipe_text(const recipe *self);

void recipe_free(recipe *self);

/* Whether an opponent is one that can be named anywhere. */
bool is_team(const ingredient *opponent);

#endif
