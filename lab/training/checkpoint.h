/* What a run of training keeps, so that it can go on after a kill: a line of JSON with its inputs,
 * and then its numbers as they are in memory. Only the build that wrote it can use it. */
#ifndef LAB_TRAINING_CHECKPOINT_H
#define LAB_TRAINING_CHECKPOINT_H

#include "training/trainer.h"

/* It replaces what is there, so load that first. */
bool save_checkpoint(const training *run, error *problem);

/* Refuses one whose inputs were different, and names them. */
bool load_checkpoint(training *run, error *problem);

#endif
