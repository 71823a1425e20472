/* The world as a host runs it: reported late, obeying late, and noisy on request. */
#ifndef SS_GAME_PITCH_H
#define SS_GAME_PITCH_H

#include <simurosot/random.h>

#include "core/frame.h"
#include "physics/profile.h"

typedef struct pitch {
    ss_physics physics;
    ss_world world;
    frame reported; /* What teams and referee see in this cycle. */
    bool noisy;
    ss_random random;

    /* The commands of the latest cycles, as a ring. It has one more, for a command that is late. */
    ss_wheels queue[SS_MAX_DELAY + 2][SS_ROBOTS];
    int newest, delay;
} pitch;

/* Changes them at random, within what the measurements leave open. */
void ss_spread_constants(ss_random *random, ss_physics *physics);

void ss_pitch_init(pitch *self, const ss_game_settings *settings);

/* Start from an exact state. */
void ss_pitch_set(pitch *self, const ss_world *world);

/* With `next`, the caller has moved the bodies already. */
void ss_pitch_step(pitch *self, const ss_wheels wheels[SS_ROBOTS], const ss_world *next);

#endif
