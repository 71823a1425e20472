/* Models on disk, and as the library's weights. */
#ifndef TRAINING_MODEL_FILE_H
#define TRAINING_MODEL_FILE_H

#include "learner.h"
#include "text/error.h"

bool save_model(const model *learnt, const char *path, error *problem);
bool load_model(model *learnt, const char *path, error *problem);

void take_shipped_weights(model *learnt);

/* The mean of some models' weights, as a model that has had no steps. */
bool join_models(model *mean, char **paths, int count, error *problem);

/* Prints weights.c. */
void print_weights(const model *learnt);

#endif
