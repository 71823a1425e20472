/* One thread's games. It plays a stretch of each, and finds how the networks should change: the
 * proposer towards the moves that went better than the value expected, and the value towards what
 * happened. This is advantage actor-critic learning. */
#ifndef TRAINING_WORKER_H
#define TRAINING_WORKER_H

#include "arena.h"
#include "learner.h"

enum {
    ARENAS = 6 * LANES,
    STRETCH = 24 /* Moves. */
};

typedef struct choice {
    short time, arena, side, robot, move, coached;
    bool leads;
} choice;

typedef struct worker {
    grounds shared;
    arena arenas[ARENAS];
    activity proposals, unlearnt, values;
    choice choices[STRETCH * ARENAS * SS_ROBOTS];
    outcome outcomes[STRETCH][ARENAS];
    _Alignas(64) float gradient[WEIGHTS];
    double entropy, surprise; /* Means over the latest stretch. */
} worker;

/* A team that plays blue in a share of one arena's games. */
typedef struct rival {
    const char *name;
    team_spec team;
    double share;
} rival;

worker *new_worker(ss_random random, syllabus course, const rival *rivals, int count,
                   error *problem);
void free_worker(worker *self);

/* `curiosity` is the worth, in goals, of keeping other moves likely. */
void play_stretch(worker *self, const float weights[WEIGHTS], double curiosity);

#endif
