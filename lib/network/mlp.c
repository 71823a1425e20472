#define THIS_KERNEL ss_run_layer_base
#include "network/layer_body.h"

enum {
    CHUNK = 10 /* Rows whose activations stay in the nearest cache. */
};

static layer_kernel *best_kernel(void)
{
#ifdef HAS_AVX512
    if (ss_best_isa() >= AVX512_ISA)
        return ss_run_layer_avx512;
#endif
#ifdef HAS_AVX2
    if (ss_best_isa() >= AVX2_ISA)
        return ss_run_layer_avx2;
#endif
    return ss_run_layer_base;
}

void ss_run_mlp(const mlp *net, const int16_t *inputs, int rows, int16_t *const *hidden,
                float *outputs)
{
    layer_kernel *run_layer = best_kernel();
    const layer *last = &net->layers[net->shape.depth - 1];
    int16_t room[2][CHUNK * WIDEST];
    for (ptrdiff_t first = 0, count; first < rows; first += count) {
        count = hidden || rows - first < CHUNK ? rows - first : CHUNK;
        const int16_t *from = inputs + first * net->layers[0].inputs;
        for (int i = 0; &net->layers[i] < last; i++) {
            int16_t *to = hidden ? hidden[i] : room[i % 2];
            run_layer(&net->layers[i], from, (int)count, to, NULL);
            from = to;
        }
        run_layer(last, from, (int)count, NULL, outputs + first * last->outputs);
    }
}
