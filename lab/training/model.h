/* The two networks as they learn. The weights are kept as floats, but all play is by their
 * rounding to integers, as in a module. The backward pass takes that rounding to be exact. */
#ifndef LAB_TRAINING_MODEL_H
#define LAB_TRAINING_MODEL_H

#include <simurosot/random.h>

#include "training/numerics.h"

/* Its floats are a row of weights for each input, and then one of biases. */
typedef struct model_layer {
    const layer *played;
    ptrdiff_t start;
    bool hidden;
    const int *widths; /* Of its inputs and outputs, without padding. */
} model_layer;

typedef struct model {
    network *played;
    model_layer layers[2 * MOST_LAYERS]; /* The policy's, and then the value's. */
    int layer_count;
    ptrdiff_t size;
    float *weights, *momentum, *variance; /* One allocation, in this order. */
    float *transposed;                    /* For the backward pass. */
} model;

/* Rows of inputs, and what each layer made of them. */
typedef struct activations {
    const mlp *net;
    int16_t *inputs, *hidden[MOST_LAYERS];
    float *outputs;
    int count, done;
    float *room; /* For the backward pass. */
} activations;

/* Zeroed, and aligned for the widest vectors. */
void *allocate_aligned(size_t count, size_t size);
void free_aligned(void *memory);

/* With random weights. The shapes are the policy's and the value's. */
model model_new(const mlp_shape shapes[2], ss_random *random);

/* It then plays as that network does, and its spare units are free to learn. False if the network
 * does not fit into it. */
bool model_adopt(model *self, const network *start);
void model_free(model *self);

/* Call after a change of that layer's weights. */
void model_publish(const model *self, int index);

activations activations_new(const mlp *net, int most_rows);
void activations_free(activations *self);

static inline int16_t *inputs_of(const activations *self, int row)
{
    return self->inputs + (ptrdiff_t)row * self->net->layers->inputs;
}

/* Works out the rows that were added since the last call. */
void run_forward(activations *self);

/* The caller has replaced each output by the gradient of the loss. This uses the rows up. */
void add_gradient(const model *self, activations *rows, float *gradient);

#endif
