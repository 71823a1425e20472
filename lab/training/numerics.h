/* The loops in which learning spends its time. They are compiled for each instruction set, and
 * need not give the same bits in each. `bench-products` compares the product with a BLAS. */
#ifndef LAB_TRAINING_NUMERICS_H
#define LAB_TRAINING_NUMERICS_H

#include <stddef.h>

#include "network/network.h"

enum {
    TILE_ROWS = 8
};

/* A matrix whose steps between rows and between columns are given, so it can be a transpose. */
typedef struct strided {
    const float *at;
    ptrdiff_t down, across;
} strided;

typedef struct numerics {
    /* to += a b. The rows are a multiple of TILE_ROWS, and the columns of BLOCK. */
    void (*add_product)(float *to, strided a, const float *b, ptrdiff_t rows, ptrdiff_t depth,
                        ptrdiff_t columns);
    void (*widen)(float *to, const int16_t *activations, ptrdiff_t count);
    /* Zeroes the gradients of the units that were not active. */
    void (*pass_relu)(float *gradients, const int16_t *activations, ptrdiff_t count);
    /* Turns rows of logits into the logarithms of probabilities, and gives those too. */
    void (*softmax)(float (*logits)[LOGITS], float (*probabilities)[LOGITS], int rows);
    /* From a row of weights for each input, and then one of biases. */
    void (*quantize)(const layer *to, const float *weights);
} numerics;

extern const numerics base_numerics, avx2_numerics, avx512_numerics;

static inline const numerics *best_numerics(void)
{
#ifdef HAS_AVX512
    if (ss_best_isa() >= AVX512_ISA)
        return &avx512_numerics;
#endif
#ifdef HAS_AVX2
    if (ss_best_isa() >= AVX2_ISA && __builtin_cpu_supports("fma"))
        return &avx2_numerics;
#endif
    return &base_numerics;
}

#endif
