/* A team's process. Neither it nor anything that it starts can outlive us. */
#ifndef LAB_OS_PROCESS_H
#define LAB_OS_PROCESS_H

#include "text/error.h"

#define LONGEST_WAIT 0.1 /* Seconds between two looks at the clock and at interrupts. */
#define PIPE_BYTES 65536 /* The most that can wait to be taken. */

typedef struct process_job {
    const char *const *words;    /* The program and its arguments. */
    const char *const *settings; /* NAME=VALUE, or a NAME to unset. Both lists end with NULL. */
    const char *folder;
    bool watched;  /* For process_wrote_files. The folder must be ours. */
    bool talks;    /* Its standard output carries replies. Otherwise it counts as printed. */
    bool any_core; /* Do not tie this thread and the process to one core. */
    const char *if_absent; /* The cause to give if the program is not there, or NULL. */
} process_job;

typedef enum process_stream {
    REPLIES,
    PRINTED
} process_stream;

typedef struct process process;

process *process_start(const process_job *job, error *problem);

/* A message of at most 4,096 bytes. If it cannot be sent, no reply will come. */
void process_send(process *self, const void *bytes, size_t size);

/* Takes what has arrived, without waiting. */
size_t process_take(process *self, process_stream stream, void *buffer, size_t size);

/* Waits until there is something to take, for at most that time. If the process has ended, it says
 * how, as in "crashed (Segmentation fault)", and gives false. */
bool process_wait(process *self, double seconds, error *end);

bool process_wrote_files(process *self);

/* Closes its input, and gives it some seconds to end by itself and so save what it has buffered. */
void process_stop(process *self, double seconds);

/* The Python that SIMUROSOT_PYTHON names, or else the usual one. To be freed. May give NULL. */
char *find_python(void);

#endif
