/* Threads that work through long numbered jobs, such as matches. */
#ifndef LAB_OS_POOL_H
#define LAB_OS_POOL_H

#include "text/error.h"

enum {
    NO_JOB = -1,
    MOST_WORKERS = 256
};

typedef struct pool_work {
    void *context;
    /* These two are called by one worker at a time. */
    long (*next_job)(void *context); /* NO_JOB when there is none left. */
    bool (*job_done)(void *context, long job, const void *result,
                     error *problem); /* False stops. */
    /* This one must change nothing shared. The pool frees what it gives, which is NULL on failure.
     */
    void *(*run_job)(void *context, long job, error *problem);
} pool_work;

/* Ends when no job is left, job_done says so, a job fails, or the user interrupts. Jobs that
 * are still under way then see an interrupt. */
bool run_pool(const pool_work *work, int workers, error *problem);

#endif
