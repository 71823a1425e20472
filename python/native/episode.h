/* One game of an arena, from episode to episode. */
#ifndef PYTHON_EPISODE_H
#define PYTHON_EPISODE_H

#include "arena.h"
#include "drills/trial.h"

/* What all games of an arena share. It does not change while they play. */
typedef struct episode_rules {
    arena_settings settings;
    scenario *drill; /* NULL for matches. */
    int learners;    /* In each game. */
    int inputs, outputs;
    arena_arrays arrays;
} episode_rules;

typedef struct episode {
    hosted_game host;
    trial current;      /* In a drill. */
    ss_skills *planner; /* For the robots that the learner does not drive, or NULL. */
    int row;            /* Its first. */
    uint64_t seed, number;
    bool ended;
    error problem;
} episode;

void episode_start(const episode_rules *rules, episode *self);
void episode_step(const episode_rules *rules, episode *self);

/* Many games do not fit in the cache, so the next one is fetched while this one plays. */
void episode_prefetch(const episode *self);

#endif
