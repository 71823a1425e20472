/* Models on disk, and as the library's weights. */
#ifndef TRAINING_MODEL_FILE_H
#define TRAINING_MODEL_FILE_H

#include "learner.h"
#include "text/error.h"

bool save_model(const model *learnt, const char *path, error *problem);
bool load_model(model *learnt, const char *path, error *problem);

void take_shipped_weights(model *learnt);

/* Prints weights.c for the mean of some models. */
bool print_weights(char **paths, int count, error *problem);

#endif
