/* A network as it learns: forwards with its activity kept, backwards, and a step of its weights. */
#ifndef TRAINING_LEARNER_H
#define TRAINING_LEARNER_H

#include <simurosot/random.h>

#include "plan/networks.h"

/* A layer has a row of weights for each input, and then one of biases. */
#define WEIGHTS_FOR(a, b, c, d) (((a) + 1) * (b) + ((b) + 1) * (c) + ((c) + 1) * (d))
#define WEIGHTS_OF(widths) WEIGHTS_FOR(widths)

enum {
    PROPOSER_WEIGHTS = WEIGHTS_OF(PROPOSER_WIDTHS),
    WEIGHTS = PROPOSER_WEIGHTS + WEIGHTS_OF(VALUE_WIDTHS)
};

typedef struct shape {
    int widths[LAYERS + 1];
    int start; /* Of its weights, among those of both networks. */
} shape;

extern const shape proposer_shape, value_shape;

/* Rows of inputs, and what each layer made of them. */
typedef struct activity {
    const shape *shape;
    float *layers[LAYERS + 1];
    int count, done;
} activity;

/* All that must be kept to go on learning. */
typedef struct model {
    float weights[WEIGHTS], momentum[WEIGHTS], variance[WEIGHTS];
    int64_t steps;
} model;

activity new_activity(const shape *of, int most_rows);
void free_activity(activity *self);

static inline float *row_of(const activity *self, int layer, int row)
{
    return self->layers[layer] + (long)row * self->shape->widths[layer];
}

/* Works out the rows that were added since the last call. */
void run_forwards(activity *self, const float weights[WEIGHTS]);

/* The caller has replaced each output by the slope of the loss. This uses the rows up. */
void add_gradient(activity *self, const float weights[WEIGHTS], float gradient[WEIGHTS]);

/* Where a stored weight is among those of a model, or -1 for one that only fills a pair. */
long place_of_stored(long index);

void randomize(model *self, ss_random *random);
void descend(model *self, const shape *of, const float gradient[WEIGHTS], double rate);

#endif
