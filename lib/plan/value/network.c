#include "plan/value/network.h"

#include <string.h>

/* Each sum adds its terms in one fixed order, so every compiler gives the same bits. Taking the
 * inputs four at a time saves most of the loads and stores of the sums. */
static inline void run_layer(const float *weights, int width, const float *inputs, int count,
                             float *restrict sums)
{
    const float *rows[FEATURES + 4];
    float factors[FEATURES + 4];
    int used = 0;
    for (int i = 0; i < count + 4; i++) {
        rows[used] = weights + (size_t)(i < count ? i * width : 0);
        factors[used] = i < count ? inputs[i] : 0;
        used += i >= count || inputs[i] != 0;
    }
    memcpy(sums, weights + (size_t)count * (size_t)width, (size_t)width * sizeof *sums);
    for (int i = 0; i < used - 4; i += 4)
        for (int j = 0; j < width; j++)
            sums[j] += (factors[i] * rows[i][j] + factors[i + 1] * rows[i + 1][j]) +
                       (factors[i + 2] * rows[i + 2][j] + factors[i + 3] * rows[i + 3][j]);
    for (int j = 0; j < width; j++)
        sums[j] *= WEIGHT_UNIT;
}

static inline void keep_positive(float *values, int count)
{
    for (int i = 0; i < count; i++)
        values[i] = 0.5F * (values[i] + fabsf(values[i]));
}

void ss_run_network(const network *weights, const float features[FEATURES], activity *result)
{
    run_layer((const float *)weights->first, WIDE, features, FEATURES, result->wide);
    keep_positive(result->wide, WIDE);
    run_layer((const float *)weights->second, NARROW, result->wide, WIDE, result->narrow);
    keep_positive(result->narrow, NARROW);
    run_layer((const float *)weights->last, OUTPUTS, result->narrow, NARROW, result->outputs);
}
