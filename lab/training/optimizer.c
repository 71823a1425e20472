#include "training/optimizer.h"

#include <string.h>

#define MOMENTUM 0.9F
#define VARIANCE_KEPT 0.995F
#define ADAM_SHARE 0.3F /* Of the rate. */
#define WEIGHT_DECAY 0.01F
#define NO_DENORMALS                                                                               \
    1e-15F /* The moments of a unit that is never active would decay into them.                    \
            */

enum {
    ORTHOGONAL_ROUNDS = 5
};

/* Brings all singular values near to 1, by Newton-Schulz rounds. So rare directions of the gradient
 * are followed as far as common ones. After the matrix, there is room for the work. */
static void make_orthogonal(float *matrix, ptrdiff_t rows, ptrdiff_t columns)
{
    const numerics *kernel = best_numerics();
    ptrdiff_t size = rows * columns;
    float *before = matrix + size;
    float *gram = before + size;
    float *mix = gram + columns * columns;
    float squares = 1e-30F;
    for (ptrdiff_t i = 0; i < size; i++)
        squares += matrix[i] * matrix[i];
    float scale = 1 / sqrtf(squares);
    for (ptrdiff_t i = 0; i < size; i++)
        matrix[i] *= scale;
    for (int round = 0; round < ORTHOGONAL_ROUNDS; round++) {
        memset(gram, 0, 2 * (size_t)(columns * columns) * sizeof *gram);
        kernel->add_product(gram, (strided){matrix, 1, columns}, matrix, columns, rows, columns);
        kernel->add_product(mix, (strided){gram, columns, 1}, gram, columns, columns, columns);
        for (ptrdiff_t i = 0; i < columns * columns; i++)
            mix[i] = 2.0315F * mix[i] - 4.775F * gram[i];
        for (ptrdiff_t i = 0; i < size; i++) {
            before[i] = matrix[i];
            matrix[i] *= 3.4445F;
        }
        kernel->add_product(matrix, (strided){before, columns, 1}, mix, rows, columns, columns);
    }
}

void optimize_layer(const model *self, int index, const float *gradient, double rate, long steps)
{
    const model_layer *each = &self->layers[index];
    ptrdiff_t rows = each->played->inputs;
    ptrdiff_t columns = each->played->outputs;
    ptrdiff_t by_muon = each->hidden ? rows * columns : 0;
    float *restrict weights = self->weights + each->start;
    float *restrict momentum = self->momentum + each->start;
    float *restrict variance = self->variance + each->start;
    float unbiased = 1 - powf(VARIANCE_KEPT, (float)steps + 1);
    gradient += each->start;
    for (ptrdiff_t i = 0; i < (rows + 1) * columns; i++)
        momentum[i] += (1 - MOMENTUM) * (gradient[i] + NO_DENORMALS - momentum[i]);
    for (ptrdiff_t i = by_muon; i < (rows + 1) * columns; i++) {
        variance[i] +=
            (1 - VARIANCE_KEPT) * (gradient[i] * gradient[i] + NO_DENORMALS - variance[i]);
        weights[i] -= (float)rate * ADAM_SHARE * momentum[i] / sqrtf(variance[i] / unbiased);
    }
    if (by_muon) {
        float *step = allocate_aligned((size_t)(2 * (rows + columns) * columns), sizeof *step);
        for (ptrdiff_t i = 0; i < by_muon; i++)
            step[i] = MOMENTUM * momentum[i] + (1 - MOMENTUM) * gradient[i];
        make_orthogonal(step, rows, columns);
        for (ptrdiff_t i = 0; i < by_muon; i++)
            weights[i] -= (float)rate * (step[i] + WEIGHT_DECAY * weights[i]);
        free_aligned(step);
    }
    model_publish(self, index);
}
