/* Up to eight games of an environment, which are observed, and in the wide game moved, together. */
#ifndef LAB_ENVIRONMENT_BATCH_H
#define LAB_ENVIRONMENT_BATCH_H

#include "environment/episode.h"
#include "physics/profile.h"

typedef struct batch {
    episode *episodes;
    int count;
    observation (*seen)[SS_TEAM_SIZE]; /* For planned learners: by side and place. */
    ss_physics physics;                /* Of the wide game. */
    long steps;
    error problem;
} batch;

void batch_reset(batch *self, bool only_ended);
void batch_step(batch *self);

/* For the trainer, which reads the observations where they are. Each batch of it is full. */
const batch *environment_batch(const environment *self, int index);

#endif
