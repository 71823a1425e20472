/* A team's process. Neither it nor anything that it starts can outlive us. */
#ifndef LAB_OS_CHILD_H
#define LAB_OS_CHILD_H

#include "os/architecture.h"
#include "os/system.h"
#include "text/error.h"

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

/* A module's runner, with a scratch folder that goes when it does. */
child *child_start(const runner_job *module, error *problem);

/* Where a script or a command runs, and the file in which any Python there lists what it opens. */
typedef struct script_job {
    const char *folder, *opened_list;
} script_job;

/* The user's Python, given a script and its two arguments. */
child *child_start_python(const char *const words[4], script_job place, error *problem);

/* The path of the DLL that apps/runner/build_team.py makes of a folder, to be freed, or NULL. */
char *build_sources(const char *folder, error *problem);

/* A line for the system's shell. All that it writes counts as printed. */
child *child_start_command(const char *line, script_job place, error *problem);

void child_send(child *self, const void *bytes, size_t size);

/* Gives the runner one turn, and takes whatever data it has sent by then. */
size_t child_glance(child *self, void *buffer, size_t size);

/* Waits for the runner's data, or else for what the module prints. */
child_event child_receive(child *self, countdown *timer, void *buffer, size_t *size);

/* Takes what it has printed, without waiting. */
size_t child_take_printed(child *self, void *buffer, size_t size);

bool child_has_ended(child *self);

/* After CHILD_ENDED: how, as in "crashed (Segmentation fault)". */
void child_describe_end(child *self, char *cause, size_t size);

/* Whether anything has been made in the runner's working folder. */
bool child_wrote_files(child *self);

/* Closes its input, and gives it some seconds to end by itself and so save what it has buffered. */
void child_stop(child *self, double seconds);

#endif
