/* A run of training: workers on many threads and ranks, whose gradients add up to each step. */
#ifndef LAB_TRAINING_TRAINER_H
#define LAB_TRAINING_TRAINER_H

#include <jansson.h>

#include "training/cluster.h"
#include "training/worker.h"

enum {
    CURVE_POINTS = 50,
    TALLY_FLOATS = sizeof(rollout_tally) / sizeof(float)
};

/* With the weights, this is all that a checkpoint keeps. */
typedef struct training_progress {
    int64_t steps;
    double seconds, cycles;
    double done; /* From 0 to 1. */
    rollout_tally curve[CURVE_POINTS];
} training_progress;

typedef struct training {
    const recipe *plan;
    ss_network start;             /* Without bytes, the run begins from random weights. */
    environment_settings hosting; /* Only how opponents are run. */
    int jobs;
    cluster ranks;
    const char *checkpoint;
    json_t *inputs; /* All that must be the same when the run is resumed. */
    void (*on_step)(const struct training *run); /* Optional, and only on rank 0. */

    model learner;
    training_progress progress;
} training;

/* Learns to the end of the recipe, from the checkpoint if there is one. False also if the user
 * interrupts. Free the learner, even on failure. */
bool train(training *run, error *problem);

#endif
