/* A runner process that cannot outlive us, with a scratch folder that goes when it does. */
#ifndef LAB_OS_CHILD_H
#define LAB_OS_CHILD_H

#include "os/architecture.h"
#include "os/error.h"

typedef struct runner_job {
    const char *path; /* Of the module; absolute. */
    architecture architecture;
    char *const *imports; /* The libraries that it needs. Ends with NULL. */
} runner_job;

typedef struct child child;

typedef enum child_event {
    CHILD_DATA,
    CHILD_PRINTED,
    CHILD_ENDED,
    CHILD_SILENT
} child_event;

child *child_start(const runner_job *module, error *problem);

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
