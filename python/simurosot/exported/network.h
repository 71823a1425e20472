/* A feed-forward network. It needs no library, and gives the same bits on every platform. */
#ifndef NETWORK_H
#define NETWORK_H

#include <string.h>

#include <simurosot/geometry.h>

#define NETWORK_WIDEST 1024

typedef enum network_activation {
    NETWORK_LINEAR,
    NETWORK_RELU,
    NETWORK_TANH
} network_activation;

typedef struct network_layer {
    int inputs, outputs;
    const float *weights; /* A row of `inputs` numbers for each output. */
    const float *biases;
    network_activation activation;
} network_layer;

/* The C libraries of Linux and Windows round tanh differently. This is a Pade approximation at
 * x / 32, and then the formula for the double of an argument, five times. */
static inline double network_tanh(double x)
{
    double small = ss_clamp(x, -12, 12) / 32;
    double square = small * small;
    double value = small * (105 + 10 * square) / (105 + square * (45 + square));
    for (int i = 0; i < 5; i++)
        value = 2 * value / (1 + value * value);
    return value;
}

static inline float network_unit(const network_layer *layer, int unit, const float *inputs)
{
    double sum = layer->biases[unit];
    for (int i = 0; i < layer->inputs; i++)
        sum += (double)layer->weights[unit * layer->inputs + i] * inputs[i];
    if (layer->activation == NETWORK_TANH)
        return (float)network_tanh(sum);
    return layer->activation == NETWORK_RELU && sum < 0 ? 0 : (float)sum;
}

static inline void network_run(const network_layer *layers, int count, const float *inputs,
                               float *outputs)
{
    float values[2][NETWORK_WIDEST];
    for (int i = 0; i < count; i++) {
        for (int unit = 0; unit < layers[i].outputs; unit++)
            values[i % 2][unit] = network_unit(&layers[i], unit, inputs);
        inputs = values[i % 2];
    }
    memcpy(outputs, inputs, (size_t)layers[count - 1].outputs * sizeof *outputs);
}

#endif
