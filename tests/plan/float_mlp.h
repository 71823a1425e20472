/* A network in floating point, written for plainness. */
#ifndef TESTS_PLAN_FLOAT_MLP_H
#define TESTS_PLAN_FLOAT_MLP_H

#include <string.h>

#include "network/mlp.h"

static inline void run_in_floats(const mlp *net, const int16_t *inputs, double outputs[WIDEST])
{
    double values[WIDEST] = {0};
    for (int i = 0; i < net->shape.widths[0]; i++)
        values[i] = (double)inputs[i] / INPUT_STEPS;
    for (int depth = 0; depth < net->shape.depth; depth++) {
        const layer *each = &net->layers[depth];
        for (int out = 0; out < each->outputs; out++) {
            double sum = each->biases[out];
            for (int in = 0; in < each->inputs; in++)
                sum += *weight_of(each, out, in) * values[in];
            outputs[out] = sum < 0 && depth < net->shape.depth - 1 ? 0 : sum / WEIGHT_STEPS;
        }
        memcpy(values, outputs, (size_t)each->outputs * sizeof *values);
    }
}

#endif
