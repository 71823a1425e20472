/* All that the networks are told. We defend the left, and have robots 0-4. */
#ifndef SS_NETWORK_STATE_H
#define SS_NETWORK_STATE_H

#include <simurosot/team.h>

#include "wide/worlds.h"

enum {
    NOBODY = -1
};

typedef struct play_state {
    ss_world world;
    ss_rules rules;
    unsigned playing;             /* The robots that are on the field and may move. */
    int keepers[2];               /* Ours and theirs, or NOBODY. */
    double liveliness[SS_ROBOTS]; /* From 0 for a robot that has stood for long, to 1. */
    int kick;                     /* In a shoot-out, 1 if we take the kick and -1 if they do. */
    int kick_cycles;              /* Those that are left of it. */
    int delay;
} play_state;

/* Brings a state up to date with a view that is `cycles` later. It keeps our keeper. */
void ss_follow_state(play_state *self, const ss_view *view, int cycles);

/* Before the first view. */
play_state ss_first_state(void);

#endif
