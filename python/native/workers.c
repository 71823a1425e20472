#include "workers.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "text/error.h"

struct workers {
    pthread_mutex_t lock;
    pthread_cond_t posted, finished;
    pthread_t *helpers;
    int helper_count;
    pid_t owner; /* A fork has none of the threads. */
    bool stopping;

    worker_job *job;
    void *context;
    int count, next, done;
};

/* Called with the lock. Shares shrink towards the end, so that all threads finish together. */
static void take_shares(workers *self)
{
    while (self->next < self->count) {
        int first = self->next;
        int size = 1 + (self->count - first) / (4 * (self->helper_count + 1));
        self->next += size;
        pthread_mutex_unlock(&self->lock);
        for (int i = first; i < first + size; i++)
            self->job(self->context, i);
        pthread_mutex_lock(&self->lock);
        self->done += size;
    }
}

static void *help(void *context)
{
    workers *self = context;
    pthread_mutex_lock(&self->lock);
    while (!self->stopping) {
        take_shares(self);
        if (self->done == self->count)
            pthread_cond_signal(&self->finished);
        pthread_cond_wait(&self->posted, &self->lock);
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

workers *workers_start(int threads)
{
    workers *self = allocate(1, sizeof *self);
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->posted, NULL);
    pthread_cond_init(&self->finished, NULL);
    self->helpers = allocate((size_t)threads, sizeof *self->helpers);
    self->owner = getpid();
    while (self->helper_count < threads - 1 &&
           pthread_create(&self->helpers[self->helper_count], NULL, help, self) == 0)
        self->helper_count++;
    return self;
}

void workers_run(workers *self, worker_job *job, void *context, int count)
{
    pthread_mutex_lock(&self->lock);
    self->job = job;
    self->context = context;
    self->count = count;
    self->next = self->done = 0;
    pthread_cond_broadcast(&self->posted);
    take_shares(self);
    while (self->done < count)
        pthread_cond_wait(&self->finished, &self->lock);
    pthread_mutex_unlock(&self->lock);
}

void workers_stop(workers *self)
{
    if (self->owner == getpid()) {
        pthread_mutex_lock(&self->lock);
        self->stopping = true;
        pthread_cond_broadcast(&self->posted);
        pthread_mutex_unlock(&self->lock);
        for (int i = 0; i < self->helper_count; i++)
            pthread_join(self->helpers[i], NULL);
    }
    free(self->helpers);
    free(self);
}
