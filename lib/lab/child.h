/* A runner process that cannot outlive us, with a scratch folder that goes when it does. */
#ifndef SS_LAB_CHILD_H
#define SS_LAB_CHILD_H

#include "lab/team_spec.h"

typedef struct child child;

typedef enum child_event {
    CHILD_DATA,
    CHILD_PRINTED,
    CHILD_ENDED,
    CHILD_SILENT
} child_event;

child *child_start(const team_spec *team, error *problem);

void child_send(child *self, const void *bytes, size_t size);

/* Gives the runner one turn, and takes whatever data it has sent by then. */
size_t child_glance(child *self, void *buffer, size_t size);

/* Waits until `deadline` for the runner's data, or else for what the module prints. */
child_event child_receive(child *self, double deadline, void *buffer, size_t *size);

/* After CHILD_ENDED: how, as in "crashed (Segmentation fault)". */
void child_describe_end(child *self, char *cause, size_t size);

/* Whether anything has been made in the runner's working folder. */
bool child_wrote_files(child *self);

void child_stop(child *self);

#endif
