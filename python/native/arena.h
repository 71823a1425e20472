/* Many games that learners play at once: the engine of the Gymnasium environments.
 *
 * Each learner has a row in every array, in its own frame. A game has one learner, yellow, or in
 * self-play two: yellow's row, then blue's. */
#ifndef PYTHON_ARENA_H
#define PYTHON_ARENA_H

#include "../simurosot/exported/policy.h"
#include "text/error.h"

typedef struct arena_settings {
    ss_game_settings game;
    bool rules_given, delay_given; /* If not, a drill may bring its own. */
    const char *drill;             /* NULL for matches. */
    const char *opponent;          /* NULL for the drill's own, and in a match for self-play. */
    bool in_process;               /* Also for an opponent that is given by path. */
    bool stop_at_goal;
    int games;
    int threads;       /* 0 for one on each core. */
    bool choose_robot; /* For the layout: the keeper in a drill of saves, and otherwise the kicker.
                        */
    policy_layout layout;
} arena_settings;

/* What happened to one learner in one step. */
typedef struct outcome {
    double reward;
    double progress; /* cm by which play brought the ball from its own goal towards the other. */
    int scored, conceded, fouls, touches;
    int cycles;   /* Of the episode so far. */
    int goals[2]; /* Likewise: its own, and the other side's. */
    bool terminated, truncated;
    bool success; /* At the end: the drill is passed, or the match is won. */
} outcome;

/* The caller's. They must last as long as the arena. */
typedef struct arena_arrays {
    float *actions;
    float *observations;
    outcome *outcomes;
    ss_world *before, *after; /* The truth at both ends of the step's play. May both be NULL. */
} arena_arrays;

typedef struct arena arena;

arena *arena_new(const arena_settings *settings, error *problem);
void arena_free(arena *self);

/* With the drill's robots filled in. */
policy_layout arena_layout(const arena *self);

void arena_attach(arena *self, const arena_arrays *arrays);

/* The game's next episode is the first of this seed. */
void arena_seed(arena *self, int game, uint64_t seed);

/* Starts the next episode in every game, or only in those that have ended. */
bool arena_reset(arena *self, bool only_ended, error *problem);

/* A game whose episode has ended starts the next one instead, with an empty outcome. */
bool arena_step(arena *self, error *problem);

const ss_game *arena_game(const arena *self, int game);

#endif
