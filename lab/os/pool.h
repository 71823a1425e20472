/* Workers that turn numbered jobs into lines of text. */
#ifndef LAB_OS_POOL_H
#define LAB_OS_POOL_H

#include "text/error.h"

enum {
    NO_JOB = -1,
    MOST_WORKERS = 256
};

typedef struct pool_work {
    void *context;
    /* These two run in the calling process, one call at a time. */
    long (*next_job)(void *context); /* NO_JOB when there is none left. */
    bool (*job_done)(void *context, long job, const char *line, error *problem); /* False stops. */
    /* This one runs in a worker, which is a process or on Windows a thread, and so must change
     * nothing shared. It gives text without newlines, to be freed, or NULL. */
    char *(*run_job)(void *context, long job, error *problem);
} pool_work;

/* Ends when no job is left, job_done says so, a job fails, or the user interrupts. */
bool run_pool(const pool_work *work, int workers, error *problem);

#endif
