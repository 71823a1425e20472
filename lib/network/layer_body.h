/* One layer. Each 32 bits of a vector hold two numbers of 16, and one operation multiplies both by
 * their weights and adds the products. Each file that includes this makes THIS_KERNEL. */
#include <string.h>

#include "network/mlp.h"
#include "wide/wide.h"

#if defined(WIDE_IN_AVX512)
#include <immintrin.h>
typedef __m512i pairs;
#define SPLAT_PAIR _mm512_set1_epi32
#define ADD_PRODUCTS _mm512_dpwssd_epi32
#elif defined(WIDE_IN_AVX2)
typedef __m256i pairs;
#define SPLAT_PAIR _mm256_set1_epi32
#define ADD_PRODUCTS(sum, a, b) _mm256_add_epi32(sum, _mm256_madd_epi16(a, b))
#elif defined(ON_X86)
typedef __m128i pairs;
#define SPLAT_PAIR _mm_set1_epi32
#define ADD_PRODUCTS(sum, a, b) _mm_add_epi32(sum, _mm_madd_epi16(a, b))
#elif defined(ON_NEON)
typedef int32x4_t pairs;
#define SPLAT_PAIR vdupq_n_s32
#define ADD_PRODUCTS(sum, a, b)                                                                    \
    vaddq_s32(sum, products(vreinterpretq_s16_s32(a), vreinterpretq_s16_s32(b)))

INLINE pairs products(int16x8_t a, int16x8_t b)
{
    return vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b));
}
#else
typedef uint32_t pairs;
#define SPLAT_PAIR (pairs)
#define ADD_PRODUCTS(sum, a, b)                                                                    \
    ((sum) + (pairs)((int16_t)(a) * (int16_t)(b)) +                                                \
     (pairs)((int16_t)((a) >> 16) * (int16_t)((b) >> 16)))
#endif

enum {
    TILE_ROWS = 5,
    TILE_OUTPUTS = 2 * sizeof(pairs) / sizeof(int32_t)
};

/* Named sums stay in registers under every compiler. */
#define EACH_ROW(step) step(0) step(1) step(2) step(3) step(4)
#define START_ROW(row) pairs low##row = SPLAT_PAIR(0), high##row = low##row;
#define ADD_TO_ROW(row)                                                                            \
    if ((row) < rows) {                                                                            \
        int32_t two;                                                                               \
        memcpy(&two, &inputs[(row)*width + i], sizeof two);                                        \
        low##row = ADD_PRODUCTS(low##row, SPLAT_PAIR(two), weights[0]);                            \
        high##row = ADD_PRODUCTS(high##row, SPLAT_PAIR(two), weights[1]);                          \
    }
#define END_ROW(row) memcpy(&sums[row][first], (pairs[]){low##row, high##row}, 2 * sizeof(pairs));

INLINE void sum_tile(const int16_t *block, const int16_t *inputs, ptrdiff_t width, int rows,
                     uint32_t sums[TILE_ROWS][BLOCK])
{
    for (ptrdiff_t first = 0; first < BLOCK; first += TILE_OUTPUTS) {
        EACH_ROW(START_ROW)
        for (ptrdiff_t i = 0; i < width; i += 2) {
            pairs weights[2];
            memcpy(&weights[0], &block[i * BLOCK + 2 * first], sizeof(pairs));
            memcpy(&weights[1], &block[i * BLOCK + 2 * first + TILE_OUTPUTS], sizeof(pairs));
            EACH_ROW(ADD_TO_ROW)
        }
        EACH_ROW(END_ROW)
    }
}

INLINE void activate(int16_t *restrict to, const uint32_t *restrict sums,
                     const int16_t *restrict biases)
{
    for (int i = 0; i < BLOCK; i++) {
        int32_t sum = (int32_t)(sums[i] + (uint32_t)(biases[i] * INPUT_STEPS + WEIGHT_STEPS / 2));
        sum = sum > 0 ? sum >> WEIGHT_BITS : 0;
        to[i] = (int16_t)(sum < INT16_MAX ? sum : INT16_MAX);
    }
}

INLINE void give_out(float *restrict to, const uint32_t *restrict sums,
                     const int16_t *restrict biases)
{
    for (int i = 0; i < BLOCK; i++)
        to[i] = (float)(int32_t)(sums[i] + (uint32_t)(biases[i] * INPUT_STEPS)) *
                (1.0F / (INPUT_STEPS * WEIGHT_STEPS));
}

KERNEL void run_block(const layer *of, int first, const int16_t *inputs, int count,
                      int16_t *activations, float *outputs)
{
    const int16_t *block = weight_of(of, first, 0);
    for (ptrdiff_t row = 0; row < count;) {
        uint32_t sums[TILE_ROWS][BLOCK];
        ptrdiff_t left = count - row;
        /* A team is five rows, and a batch of rollouts two times four. */
        int rows = left > 4 && left != LANES ? 5 : left >= 4 ? 4 : 1;
        if (rows == 5)
            sum_tile(block, inputs + row * of->inputs, of->inputs, 5, sums);
        else if (rows == 4)
            sum_tile(block, inputs + row * of->inputs, of->inputs, 4, sums);
        else
            sum_tile(block, inputs + row * of->inputs, of->inputs, 1, sums);
        for (int i = 0; i < rows; i++, row++)
            if (activations)
                activate(activations + row * of->outputs + first, sums[i], of->biases + first);
            else
                give_out(outputs + row * of->outputs + first, sums[i], of->biases + first);
    }
}

void THIS_KERNEL(const layer *of, const int16_t *inputs, int rows, int16_t *activations,
                 float *outputs)
{
    for (int first = 0; first < of->outputs; first += BLOCK)
        run_block(of, first, inputs, rows, activations, outputs);
}
