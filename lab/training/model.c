#include "training/model.h"

#include <stdlib.h>
#include <string.h>

#include "text/error.h"

enum {
    CACHE_LINE = 64,
    CHUNK = 64 /* Rows that go backwards together, and stay in the cache. */
};

/* Windows has no aligned_alloc. The byte before the memory says how far it was moved. */
void *allocate_aligned(size_t count, size_t size)
{
    unsigned char *memory = allocate(count * size + CACHE_LINE, 1);
    size_t shift = CACHE_LINE - (uintptr_t)memory % CACHE_LINE;
    memory[shift - 1] = (unsigned char)shift;
    return memory + shift;
}

void free_aligned(void *memory)
{
    if (memory)
        free((unsigned char *)memory - ((unsigned char *)memory)[-1]);
}

model model_new(const mlp_shape shapes[2], ss_random *random)
{
    model made = {required(ss_network_new(&shapes[0], &shapes[1]))};
    for (int which = 0; which < 2; which++) {
        const mlp *net = which ? &made.played->value : &made.played->policy;
        for (int i = 0; i < net->shape.depth; i++) {
            made.layers[made.layer_count++] = (model_layer){
                &net->layers[i], made.size, i < net->shape.depth - 1, &net->shape.widths[i]};
            made.size += (ptrdiff_t)(net->layers[i].inputs + 1) * net->layers[i].outputs;
        }
    }
    made.weights = allocate_aligned(4 * (size_t)made.size, sizeof(float));
    made.momentum = made.weights + made.size;
    made.variance = made.momentum + made.size;
    made.transposed = made.variance + made.size;
    for (int i = 0; i < made.layer_count; i++) {
        const model_layer *each = &made.layers[i];
        double spread = (each->hidden ? 1.4 : 0.02) / sqrt(each->widths[0]);
        for (ptrdiff_t input = 0; input < each->widths[0]; input++)
            for (int output = 0; output < each->widths[1]; output++)
                made.weights[each->start + input * each->played->outputs + output] =
                    (float)(spread * ss_random_normal(random));
        model_publish(&made, i);
    }
    return made;
}

/* An action that is new to a network could never be tried. So it begins as the mean of the others.
 */
static void adopt_layer(float *to, const layer *own, const layer *from, int outputs)
{
    for (int input = 0; input <= own->inputs; input++, to += own->outputs) {
        float sum = 0;
        int known = 0;
        for (int output = 0; output < outputs; output++) {
            to[output] = (float)(input == own->inputs   ? from->biases[output]
                                 : input < from->inputs ? *weight_of(from, output, input)
                                                        : 0) /
                         WEIGHT_STEPS;
            if (from->biases[output] == INT16_MIN && known > 0) {
                to[output] = sum / (float)known;
            } else {
                sum += to[output];
                known++;
            }
        }
    }
}

bool model_adopt(model *self, const network *start)
{
    int depth = start->policy.shape.depth;
    if (depth != self->played->policy.shape.depth ||
        depth + start->value.shape.depth != self->layer_count)
        return false;
    for (int i = 0; i < self->layer_count; i++) {
        const model_layer *each = &self->layers[i];
        const mlp *net = i < depth ? &start->policy : &start->value;
        int index = i < depth ? i : i - depth;
        if (net->shape.widths[index + 1] > each->widths[1])
            return false;
        adopt_layer(self->weights + each->start, each->played, &net->layers[index],
                    net->shape.widths[index + 1]);
        model_publish(self, i);
    }
    return true;
}

void model_free(model *self)
{
    free_aligned(self->weights);
    free(self->played);
}

void model_publish(const model *self, int index)
{
    const model_layer *each = &self->layers[index];
    const float *weights = self->weights + each->start;
    ptrdiff_t inputs = each->played->inputs;
    ptrdiff_t outputs = each->played->outputs;
    best_numerics()->quantize(each->played, weights);
    for (ptrdiff_t output = 0; output < outputs && index > 0 && each[-1].hidden; output++)
        for (ptrdiff_t input = 0; input < inputs; input++)
            self->transposed[each->start + output * inputs + input] =
                weights[input * outputs + output];
}

activations activations_new(const mlp *net, int most_rows)
{
    size_t rows = (size_t)most_rows + TILE_ROWS;
    activations made = {net, allocate_aligned(rows * (size_t)net->layers->inputs, sizeof(int16_t))};
    int last = net->shape.depth - 1;
    for (int i = 0; i < last; i++)
        made.hidden[i] = allocate_aligned(rows * (size_t)net->layers[i].outputs, sizeof(int16_t));
    made.outputs = allocate_aligned(rows * (size_t)net->layers[last].outputs, sizeof(float));
    made.room = allocate_aligned((size_t)3 * CHUNK * WIDEST, sizeof(float));
    return made;
}

void activations_free(activations *self)
{
    for (int i = 0; i < MOST_LAYERS; i++)
        free_aligned(self->hidden[i]);
    free_aligned(self->inputs);
    free_aligned(self->outputs);
    free_aligned(self->room);
}

void run_forward(activations *self)
{
    const layer *layers = self->net->layers;
    int last = self->net->shape.depth - 1;
    int16_t *hidden[MOST_LAYERS];
    for (int i = 0; i < last; i++)
        hidden[i] = self->hidden[i] + (ptrdiff_t)self->done * layers[i].outputs;
    ss_run_mlp(self->net, inputs_of(self, self->done), self->count - self->done, hidden,
               self->outputs + (ptrdiff_t)self->done * layers[last].outputs);
    self->done = self->count;
}

static void pass_back(const model *self, const activations *rows, ptrdiff_t first, ptrdiff_t count,
                      float *gradient)
{
    const numerics *kernel = best_numerics();
    const model_layer *layers =
        self->layers + (rows->net == &self->played->value ? self->played->policy.shape.depth : 0);
    int last = rows->net->shape.depth - 1;
    const float *later = rows->outputs + first * layers[last].played->outputs;
    for (int i = last; i >= 0; i--) {
        ptrdiff_t in = layers[i].played->inputs;
        ptrdiff_t out = layers[i].played->outputs;
        const int16_t *inputs = (i > 0 ? rows->hidden[i - 1] : rows->inputs) + first * in;
        float *own = gradient + layers[i].start;
        kernel->widen(rows->room, inputs, count * in);
        kernel->add_product(own, (strided){rows->room, 1, in}, later, in, count, out);
        for (ptrdiff_t row = 0; row < count; row++)
            for (ptrdiff_t j = 0; j < out; j++)
                own[in * out + j] += later[row * out + j];
        if (i == 0)
            break;
        float *earlier = rows->room + (ptrdiff_t)(1 + i % 2) * CHUNK * WIDEST;
        memset(earlier, 0, (size_t)(count * in) * sizeof *earlier);
        kernel->add_product(earlier, (strided){later, out, 1}, self->transposed + layers[i].start,
                            count, out, in);
        kernel->pass_relu(earlier, inputs, count * in);
        later = earlier;
    }
}

void add_gradient(const model *self, activations *rows, float *gradient)
{
    size_t width = (size_t)rows->net->layers[rows->net->shape.depth - 1].outputs;
    int count = (rows->count + TILE_ROWS - 1) / TILE_ROWS * TILE_ROWS;
    memset(rows->outputs + (size_t)rows->count * width, 0,
           (size_t)(count - rows->count) * width * sizeof(float));
    for (int first = 0; first < count; first += CHUNK)
        pass_back(self, rows, first, count - first < CHUNK ? count - first : CHUNK, gradient);
    rows->count = rows->done = 0;
}
