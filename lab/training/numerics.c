#include "training/numerics.h"

#include <string.h>

#if defined(__AVX512F__)
#define VECTOR_BYTES 64
#define ROWS_AT_ONCE 8
#elif defined(__AVX2__)
#define VECTOR_BYTES 32
#define ROWS_AT_ONCE 4
#else
#define VECTOR_BYTES 16
#define ROWS_AT_ONCE 4
#endif

#define LEAST_LOGIT (-30.0F)

typedef float vector __attribute__((vector_size(VECTOR_BYTES), aligned(4), may_alias));

static void add_product(float *to, strided a, const float *b, ptrdiff_t rows, ptrdiff_t depth,
                        ptrdiff_t columns)
{
    for (ptrdiff_t column = 0; column < columns; column += VECTOR_BYTES / 2) {
        for (ptrdiff_t row = 0; row < rows; row += ROWS_AT_ONCE) {
            vector sums[ROWS_AT_ONCE][2] = {0};
            for (ptrdiff_t k = 0; k < depth; k++) {
                const vector *from = (const vector *)&b[k * columns + column];
#pragma GCC unroll 8
                for (ptrdiff_t i = 0; i < ROWS_AT_ONCE; i++) {
                    float factor = a.at[(row + i) * a.down + k * a.across];
                    sums[i][0] += factor * from[0];
                    sums[i][1] += factor * from[1];
                }
            }
#pragma GCC unroll 8
            for (ptrdiff_t i = 0; i < ROWS_AT_ONCE; i++) {
                ((vector *)&to[(row + i) * columns + column])[0] += sums[i][0];
                ((vector *)&to[(row + i) * columns + column])[1] += sums[i][1];
            }
        }
    }
}

static void widen(float *restrict to, const int16_t *restrict activations, ptrdiff_t count)
{
    for (ptrdiff_t i = 0; i < count; i++)
        to[i] = (float)activations[i] * (1.0F / INPUT_STEPS);
}

static void pass_relu(float *restrict gradients, const int16_t *restrict activations,
                      ptrdiff_t count)
{
    for (ptrdiff_t i = 0; i < count; i++)
        gradients[i] = activations[i] > 0 ? gradients[i] : 0;
}

/* For LEAST_LOGIT to 0, within 1e-5 of itself. Unlike the C library's, it vectorises. */
static inline float exponential(float x)
{
    float power = x * 1.442695F + 127;
    int32_t whole = (int32_t)power;
    float part = power - (float)whole;
    union {
        int32_t bits;
        float number;
    } scale = {whole << 23};
    return scale.number *
           (1 + part * (0.693044F + part * (0.241280F + part * (0.052242F + part * 0.013427F))));
}

static void softmax(float (*restrict logits)[LOGITS], float (*restrict probabilities)[LOGITS],
                    int rows)
{
    for (int row = 0; row < rows; row++) {
        float *own = logits[row];
        float top = own[0];
        float total = 0;
#pragma GCC unroll 1
        for (int i = 0; i < ACTIONS; i++)
            top = fmaxf(top, own[i]);
#pragma GCC unroll 1
        for (int i = 0; i < ACTIONS; i++) {
            own[i] = fmaxf(own[i] - top, LEAST_LOGIT);
            total += probabilities[row][i] = exponential(own[i]);
        }
        float log_total = logf(total);
        for (int i = 0; i < ACTIONS; i++) {
            own[i] -= log_total;
            probabilities[row][i] *= 1 / total;
        }
    }
}

static inline int16_t rounded(float weight)
{
    return (
        int16_t)((int32_t)(fminf(fmaxf(weight * WEIGHT_STEPS, INT16_MIN), INT16_MAX) + 32768.5F) -
                 32768);
}

static void quantize(const layer *to, const float *weights)
{
    ptrdiff_t width = to->outputs;
    for (int first = 0; first < width; first += BLOCK) {
        for (int input = 0; input < to->inputs; input += 2) {
            int16_t *pairs = weight_of(to, first, input);
            const float *row = weights + input * width + first;
            for (ptrdiff_t i = 0; i < BLOCK; i++) {
                pairs[2 * i] = rounded(row[i]);
                pairs[2 * i + 1] = rounded(row[width + i]);
            }
        }
    }
    for (int i = 0; i < width; i++)
        to->biases[i] = rounded(weights[to->inputs * width + i]);
}

const numerics THESE_NUMERICS = {add_product, widen, pass_relu, softmax, quantize};
