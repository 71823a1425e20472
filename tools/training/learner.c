#include "learner.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "text/error.h"

#define MOMENTUM 0.9F
#define VARIANCE_KEPT 0.995F
#define ADAM_SHARE 0.3F /* Of the rate, for the biases and the last layer. */
#define DECAY 0.01F

enum {
    TILE_ROWS = 6,
    TILE_COLUMNS = 16,
    CHUNK = 96, /* Rows that go backwards together, and stay in the cache. */
    ORTHOGONAL_ROUNDS = 5
};

const shape proposer_shape = {{PROPOSER_WIDTHS}, 0};
const shape value_shape = {{VALUE_WIDTHS}, PROPOSER_WEIGHTS};

typedef float eight __attribute__((vector_size(32), aligned(4)));

/* A matrix whose steps between rows and between columns are given, so it can be a transpose. */
typedef struct strided {
    const float *at;
    long down, across;
} strided;

static inline __attribute__((always_inline)) void add_tile(float *to, strided a, const float *b,
                                                           int rows, long depth, long columns)
{
    eight sums[TILE_ROWS][2];
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < 2; j++)
            sums[i][j] = ((eight *)&to[i * columns])[j];
#pragma GCC unroll 2
    for (long k = 0; k < depth; k++)
        for (int i = 0; i < rows; i++)
            for (int j = 0; j < 2; j++)
                sums[i][j] += a.at[i * a.down + k * a.across] * ((const eight *)&b[k * columns])[j];
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < 2; j++)
            ((eight *)&to[i * columns])[j] = sums[i][j];
}

static void add_product(float *to, strided a, const float *b, long rows, long depth, long columns)
{
    for (long i = 0; i < rows;) {
        int height = rows - i >= TILE_ROWS ? TILE_ROWS : 2 - (int)((rows - i) % 2);
        strided part = {a.at + i * a.down, a.down, a.across};
        for (long j = 0; j < columns; j += TILE_COLUMNS) {
            if (height == TILE_ROWS)
                add_tile(to + i * columns + j, part, b + j, TILE_ROWS, depth, columns);
            else if (height == 2)
                add_tile(to + i * columns + j, part, b + j, 2, depth, columns);
            else
                add_tile(to + i * columns + j, part, b + j, 1, depth, columns);
        }
        i += height;
    }
}

static long start_of(const shape *of, int layer)
{
    long start = of->start;
    for (int i = 0; i < layer; i++)
        start += (of->widths[i] + 1L) * of->widths[i + 1];
    return start;
}

long place_of_stored(long index)
{
    const shape *of = index < STORED_PROPOSER_WEIGHTS ? &proposer_shape : &value_shape;
    index -= of == &value_shape ? STORED_PROPOSER_WEIGHTS : 0;
    int layer = 0;
    for (; index >= (of->widths[layer] + 2L) * of->widths[layer + 1]; layer++)
        index -= (of->widths[layer] + 2L) * of->widths[layer + 1];
    long block = (of->widths[layer] + 2L) * BLOCK;
    long input = index % block / (2L * BLOCK) * 2 + index % 2;
    long output = index / block * BLOCK + index / 2 % BLOCK;
    return input > of->widths[layer] ? -1
                                     : start_of(of, layer) + input * of->widths[layer + 1] + output;
}

activity new_activity(const shape *of, int most_rows)
{
    activity made = {of};
    for (int i = 0; i <= LAYERS; i++)
        made.layers[i] =
            required(aligned_alloc(64, sizeof(float) * (size_t)(most_rows * of->widths[i])));
    return made;
}

void free_activity(activity *self)
{
    for (int i = 0; i <= LAYERS; i++)
        free(self->layers[i]);
}

void run_forwards(activity *self, const float weights[WEIGHTS])
{
    long rows = self->count - self->done;
    for (int layer = 0; layer < LAYERS; layer++) {
        long in = self->shape->widths[layer];
        long out = self->shape->widths[layer + 1];
        const float *matrix = weights + start_of(self->shape, layer);
        float *sums = row_of(self, layer + 1, self->done);
        for (long row = 0; row < rows; row++)
            memcpy(sums + row * out, matrix + in * out, sizeof(float) * (size_t)out);
        add_product(sums, (strided){row_of(self, layer, self->done), in, 1}, matrix, rows, in, out);
        for (long i = 0; i < (layer < LAYERS - 1 ? rows * out : 0); i++)
            sums[i] = sums[i] > 0 ? sums[i] : 0;
    }
    self->done = self->count;
}

static void transpose(float *to, const float *from, long rows, long columns)
{
    for (long i = 0; i < rows; i++)
        for (long j = 0; j < columns; j++)
            to[j * rows + i] = from[i * columns + j];
}

void add_gradient(activity *self, const float weights[WEIGHTS], float gradient[WEIGHTS])
{
    const int *widths = self->shape->widths;
    _Alignas(64) float backwards[LAYERS][FEATURES * FEATURES];
    _Alignas(64) float slopes[CHUNK * FEATURES];
    for (int layer = 1; layer < LAYERS; layer++)
        transpose(backwards[layer], weights + start_of(self->shape, layer), widths[layer],
                  widths[layer + 1]);
    for (int first = 0; first < self->count; first += CHUNK) {
        long rows = self->count - first < CHUNK ? self->count - first : CHUNK;
        for (int layer = LAYERS - 1; layer >= 0; layer--) {
            long in = widths[layer];
            long out = widths[layer + 1];
            float *inputs = row_of(self, layer, first);
            const float *later = row_of(self, layer + 1, first);
            float *matrix = gradient + start_of(self->shape, layer);
            add_product(matrix, (strided){inputs, 1, in}, later, in, rows, out);
            for (long row = 0; row < rows; row++)
                for (long j = 0; j < out; j++)
                    matrix[in * out + j] += later[row * out + j];
            if (layer == 0)
                break;
            memset(slopes, 0, sizeof(float) * (size_t)(rows * in));
            add_product(slopes, (strided){later, out, 1}, backwards[layer], rows, out, in);
            for (long i = 0; i < rows * in; i++)
                inputs[i] = inputs[i] > 0 ? slopes[i] : 0;
        }
    }
    self->count = self->done = 0;
}

void randomize(model *self, ss_random *random)
{
    memset(self, 0, sizeof *self);
    for (int i = 0; i < 2 * LAYERS; i++) {
        const shape *of = i < LAYERS ? &proposer_shape : &value_shape;
        int layer = i % LAYERS;
        double spread = (layer == LAYERS - 1 ? 0.02 : 1.4) / sqrt(of->widths[layer]);
        for (int j = 0; j < of->widths[layer] * of->widths[layer + 1]; j++)
            self->weights[start_of(of, layer) + j] = (float)(spread * ss_random_normal(random));
    }
}

/* Brings all singular values near to 1, by the Newton-Schulz rounds of the Muon optimizer. So rare
 * directions of the gradient are followed as far as common ones. */
static void make_orthogonal(float *matrix, long rows, long columns)
{
    _Alignas(64) float gram[FEATURES * FEATURES];
    _Alignas(64) float mix[FEATURES * FEATURES];
    _Alignas(64) float before[WIDEST * FEATURES];
    float squares = 1e-30F;
    for (long i = 0; i < rows * columns; i++)
        squares += matrix[i] * matrix[i];
    for (long i = 0; i < rows * columns; i++)
        matrix[i] /= sqrtf(squares);
    for (int round = 0; round < ORTHOGONAL_ROUNDS; round++) {
        memset(gram, 0, sizeof gram);
        memset(mix, 0, sizeof mix);
        add_product(gram, (strided){matrix, 1, columns}, matrix, columns, rows, columns);
        add_product(mix, (strided){gram, columns, 1}, gram, columns, columns, columns);
        for (long i = 0; i < columns * columns; i++)
            mix[i] = 2.0315F * mix[i] - 4.775F * gram[i];
        for (long i = 0; i < rows * columns; i++) {
            before[i] = matrix[i];
            matrix[i] *= 3.4445F;
        }
        add_product(matrix, (strided){before, columns, 1}, mix, rows, columns, columns);
    }
}

void descend(model *self, const shape *of, const float gradient[WEIGHTS], double rate)
{
    _Alignas(64) float step[WIDEST * FEATURES];
    float unbiased = 1 - powf(VARIANCE_KEPT, (float)self->steps + 1);
    for (int layer = 0; layer < LAYERS; layer++) {
        long start = start_of(of, layer);
        long hidden = layer < LAYERS - 1 ? (long)of->widths[layer] * of->widths[layer + 1] : 0;
        for (long i = start; i < start_of(of, layer + 1); i++) {
            self->momentum[i] += (1 - MOMENTUM) * (gradient[i] - self->momentum[i]);
            self->variance[i] +=
                (1 - VARIANCE_KEPT) * (gradient[i] * gradient[i] - self->variance[i]);
        }
        for (long i = start + hidden; i < start_of(of, layer + 1); i++)
            self->weights[i] -= (float)rate * ADAM_SHARE * self->momentum[i] /
                                (sqrtf(self->variance[i] / unbiased) + 1e-9F);
        if (hidden == 0)
            continue;
        for (long i = 0; i < hidden; i++)
            step[i] = MOMENTUM * self->momentum[start + i] + (1 - MOMENTUM) * gradient[start + i];
        make_orthogonal(step, of->widths[layer], of->widths[layer + 1]);
        for (long i = 0; i < hidden; i++)
            self->weights[start + i] -= (float)rate * (step[i] + DECAY * self->weights[start + i]);
    }
}
