/* The inputs of `train`, from its flags, its recipe and the project. */
#ifndef APP_COMMANDS_TRAIN_FLAGS_H
#define APP_COMMANDS_TRAIN_FLAGS_H

#include "cli/cli.h"
#include "training/recipe.h"

typedef struct train_inputs {
    recipe plan;
    hosting hosting;
    char *output;
    char *project_network; /* NULL outside a project. */
    const char *start_name;
    bool afresh;      /* It begins from random weights, and `start` is only the gate's. */
    ss_network start; /* The default one if the run begins from random weights. */
    team_spec
        opponents[MOST_INGREDIENTS]; /* As in the recipe, and with no label if it is no team. */
} train_inputs;

/* Free them, even on failure. */
bool read_train_inputs(train_inputs *self, const arguments *given, error *problem);
void free_train_inputs(train_inputs *self);

/* Its keys are worded for a message that names the one that has changed. */
json_t *json_train_inputs(const train_inputs *self);

#endif
