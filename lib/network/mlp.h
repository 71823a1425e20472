/* A multilayer perceptron in integers, with ReLU between its layers. Sums of integers are the same
 * in any order, so every instruction set gives the same bits. */
#ifndef SS_NETWORK_MLP_H
#define SS_NETWORK_MLP_H

#include <stddef.h>
#include <stdint.h>

#define PADDED(width) (((width) + BLOCK - 1) / BLOCK * BLOCK)

enum {
    INPUT_STEPS = 512, /* In an input or an activation of 1. */
    WEIGHT_BITS = 10,
    WEIGHT_STEPS = 1 << WEIGHT_BITS,
    BLOCK = 32, /* Outputs that are worked out together. A layer is padded with zeros to these. */
    MOST_LAYERS = 6,
    WIDEST = 512
};

typedef struct layer {
    int inputs, outputs; /* Padded. */
    int16_t *weights, *biases;
} layer;

typedef struct mlp_shape {
    int depth;
    int widths[MOST_LAYERS + 1]; /* The first is that of the inputs. */
} mlp_shape;

typedef struct mlp {
    mlp_shape shape;
    layer layers[MOST_LAYERS];
} mlp;

/* A block's weights stand together, and in it those of a pair of inputs. */
static inline int16_t *weight_of(const layer *of, int unit, int input)
{
    return of->weights + (ptrdiff_t)(unit / BLOCK * of->inputs + input / 2 * 2) * BLOCK +
           (unit % BLOCK * 2 + input % 2);
}

/* Writes rows of activations or, if that is NULL, of outputs. */
typedef void layer_kernel(const layer *of, const int16_t *inputs, int rows, int16_t *activations,
                          float *outputs);

layer_kernel ss_run_layer_base, ss_run_layer_avx2, ss_run_layer_avx512;

/* Rows have the padded widths. `hidden` gets those of each hidden layer, and may be NULL. */
void ss_run_mlp(const mlp *net, const int16_t *inputs, int rows, int16_t *const *hidden,
                float *outputs);

#endif
