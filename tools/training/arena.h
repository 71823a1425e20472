/* One game of the training, in the host's own physics and under its referee. */
#ifndef TRAINING_ARENA_H
#define TRAINING_ARENA_H

#include <simurosot/skills.h>

#include "matches/hosted_game.h"
#include "plan/moves.h"
#include "starts.h"

enum {
    KEPT_FAILURES = 512
};

typedef struct tally {
    long games, cycles, goals[2], charges[2], fouls[2];
} tally;

/* What the arenas of one thread share. */
typedef struct grounds {
    ss_random random;
    syllabus course;
    ss_skills *placer;
    start failures[KEPT_FAILURES];
    long failure_count;
    tally by_start[START_KINDS];
} grounds;

typedef struct arena {
    hosted_game host;
    player *module; /* It plays blue in a share of the games. */
    double module_share;
    start begun;
    tally against_module;
    position positions[2]; /* Each in its own side's frame, as the orders are. */
    order orders[2][SS_TEAM_SIZE];
    ss_world earlier[2]; /* A failure is tried again from the older of these. */
    int moves;
} arena;

typedef struct outcome {
    float rewards[2];
    float blames[SS_ROBOTS]; /* A reward does not say which of five robots to correct. */
    bool ended;
} outcome;

void begin_game(arena *self, grounds *shared);

/* Plays the orders for the length of a move. A game that ends is followed by a new one. */
outcome play_move(arena *self, grounds *shared);

#endif
