/* One optimizer step: Muon for the weights of hidden layers, and Adam for all else. */
#ifndef LAB_TRAINING_OPTIMIZER_H
#define LAB_TRAINING_OPTIMIZER_H

#include "training/model.h"

/* For one layer, so that threads can share a step. `steps` is the count of earlier ones. */
void optimize_layer(const model *self, int index, const float *gradient, double rate, long steps);

#endif
