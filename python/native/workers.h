/* Threads that share out a short loop. The caller works too, and never waits for a thread to wake.
 */
#ifndef PYTHON_WORKERS_H
#define PYTHON_WORKERS_H

typedef struct workers workers;
typedef void worker_job(void *context, int index);

/* `threads` counts the caller. If the system gives fewer, those do the work. */
workers *workers_start(int threads);

/* Does the job for each index from 0 to count - 1, and returns when all are done. */
void workers_run(workers *self, worker_job *job, void *context, int count);

void workers_stop(workers *self);

#endif
