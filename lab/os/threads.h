/* Threads that share out a short loop. The caller works too. */
#ifndef LAB_OS_THREADS_H
#define LAB_OS_THREADS_H

typedef struct thread_pool thread_pool;
typedef void thread_job(void *context, int index);

/* `count` includes the caller. */
thread_pool *threads_start(int count);

/* Does the job for each index from 0 to count - 1. It never waits for a thread to wake. */
void threads_share(thread_pool *self, thread_job *job, void *context, int count);

/* Has each thread do the job with its own number. So a runner stays with the thread that started
 * it, whose core it shares. */
void threads_each(thread_pool *self, thread_job *job, void *context);

void threads_stop(thread_pool *self);

#endif
