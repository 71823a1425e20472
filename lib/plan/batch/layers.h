/* The networks, in whole numbers: each 32 bits of a lane hold two inputs of 16, and one operation
 * multiplies both by their weights. Sums of whole numbers are the same in any order. */
#ifndef SS_PLAN_BATCH_LAYERS_H
#define SS_PLAN_BATCH_LAYERS_H

#include "plan/batch/lanes.h"

#define INPUT_STEPS 512.0 /* In an input of 1. */
#define LARGEST_INPUT 32767.0

#if defined(LANES_IN_AVX2)
#define ON_WHOLE(operation) _mm256_##operation
#define AS_WHOLE _mm256_castps_si256
#define AS_PART _mm256_castsi256_ps
#elif defined(ON_X86)
#define ON_WHOLE(operation) _mm_##operation
#define AS_WHOLE _mm_castps_si128
#define AS_PART _mm_castsi128_ps
#else
#define ON_WHOLE(operation) plain_##operation
#define AS_WHOLE
#define AS_PART
#endif

INLINE lanes shifted_whole(lanes a, int left, int right)
{
    EACH_PART(AS_PART(ON_WHOLE(srli_epi32)(
        ON_WHOLE(slli_epi32)(ON_WHOLE(cvttps_epi32)(a.parts[i]), left), right)));
}

INLINE lanes packed(lanes first, lanes second, double lowest)
{
    return either(shifted_whole(between(first, lowest, LARGEST_INPUT), 16, 16),
                  shifted_whole(between(second, lowest, LARGEST_INPUT), 16, 0));
}

INLINE lanes with_products(lanes sum, lanes inputs, const int16_t weights[2])
{
    int32_t both;
    memcpy(&both, weights, sizeof both);
    EACH_PART(AS_PART(ON_WHOLE(add_epi32)(
        AS_WHOLE(sum.parts[i]),
        ON_WHOLE(madd_epi16)(AS_WHOLE(inputs.parts[i]), ON_WHOLE(set1_epi32)(both)))));
}

INLINE lanes as_floats(lanes whole)
{
    EACH_PART(ON_WHOLE(cvtepi32_ps)(AS_WHOLE(whole.parts[i])));
}

/* Gives the weights that follow. The sums are in the steps of an input. */
static const int16_t *run_block(const int16_t *weights, const lanes *inputs, int pairs,
                                lanes sums[BLOCK])
{
    /* Named sums stay in registers under every compiler. */
    lanes a = all(0);
    lanes b = a;
    lanes c = a;
    lanes d = a;
    for (int i = 0; i < pairs; i++, weights += (size_t)2 * BLOCK) {
        a = with_products(a, inputs[i], weights);
        b = with_products(b, inputs[i], weights + 2);
        c = with_products(c, inputs[i], weights + 4);
        d = with_products(d, inputs[i], weights + 6);
    }
    sums[0] = times(as_floats(a), WEIGHT_UNIT);
    sums[1] = times(as_floats(b), WEIGHT_UNIT);
    sums[2] = times(as_floats(c), WEIGHT_UNIT);
    sums[3] = times(as_floats(d), WEIGHT_UNIT);
    return weights;
}

/* `inputs` has the pairs of the first layer, and is used up. */
static void run_network(const int16_t *weights, const int widths[LAYERS + 1],
                        lanes inputs[WIDEST / 2 + 1], int wanted, lanes *outputs)
{
    lanes sums[FEATURES];
    for (int layer = 0; layer < LAYERS; layer++) {
        int pairs = widths[layer] / 2;
        int width = layer < LAYERS - 1 ? widths[layer + 1] : wanted;
        for (int i = 0; i < pairs && layer > 0; i++)
            inputs[i] = packed(plus(sums[i + i], 0.5), plus(sums[i + i + 1], 0.5), 0);
        inputs[pairs] = packed(all(INPUT_STEPS), all(0), 0);
        for (int i = 0; i < width; i += BLOCK)
            weights = run_block(weights, inputs, pairs + 1, &sums[i]);
    }
    for (int i = 0; i < wanted; i++)
        outputs[i] = times(sums[i], 1 / INPUT_STEPS);
}

INLINE void read_features(lanes *inputs, const sight *seen, lanes shown)
{
    lanes scale = where(shown, all(INPUT_STEPS));
    for (int i = 0; i < FEATURES; i += 2)
        inputs[i / 2] = packed(mul(loaded(seen->features[i]), scale),
                               mul(loaded(seen->features[i + 1]), scale), -LARGEST_INPUT);
}

static void rank_moves(const sight *seen, lanes ranks[MOVES])
{
    static const int widths[] = {PROPOSER_WIDTHS};
    lanes inputs[WIDEST / 2 + 1];
    read_features(inputs, seen, above(loaded(seen->robot), NOBODY));
    run_network(ss_weights, widths, inputs, MOVES, ranks);
}

/* Of the first robots of the two sides. */
static pair worth_of(const sight *ours, const sight *theirs)
{
    static const int widths[] = {VALUE_WIDTHS};
    lanes inputs[WIDEST / 2 + 1];
    lanes values[BLOCK];
    read_features(inputs, ours, above(loaded(ours->robot), NOBODY));
    read_features(inputs + FEATURES / 2, theirs, above(loaded(theirs->robot), NOBODY));
    run_network(ss_weights + STORED_PROPOSER_WEIGHTS, widths, inputs, BLOCK, values);
    return (pair){values[0], values[1]};
}

#endif
