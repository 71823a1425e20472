#include "os/threads.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "text/error.h"

typedef struct helper {
    thread_pool *pool;
    pthread_t thread;
    bool called; /* To do the job with its own number. */
} helper;

struct thread_pool {
    pthread_mutex_t lock;
    pthread_cond_t posted, finished;
    helper *helpers; /* The first stands for the caller. */
    int size;
    pid_t owner; /* A fork has none of the threads. */
    bool stopping;

    thread_job *job;
    void *context;
    int count, next, done;
};

/* These two are called with the lock. */
static void do_jobs(thread_pool *self, int first, int count)
{
    pthread_mutex_unlock(&self->lock);
    for (int i = first; i < first + count; i++)
        self->job(self->context, i);
    pthread_mutex_lock(&self->lock);
    self->done += count;
}

/* Shares shrink towards the end, so that all threads finish together. */
static void work(helper *own)
{
    thread_pool *self = own->pool;
    while (own->called || self->next < self->count) {
        int first = own->called ? (int)(own - self->helpers) : self->next;
        int count = own->called ? 1 : 1 + (self->count - first) / (4 * self->size);
        self->next += own->called ? 0 : count;
        own->called = false;
        do_jobs(self, first, count);
    }
}

static void *help(void *context)
{
    thread_pool *self = ((helper *)context)->pool;
    pthread_mutex_lock(&self->lock);
    for (work(context); !self->stopping; work(context)) {
        if (self->done == self->count)
            pthread_cond_signal(&self->finished);
        pthread_cond_wait(&self->posted, &self->lock);
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

thread_pool *threads_start(int count)
{
    thread_pool *self = allocate(1, sizeof *self);
    *self = (thread_pool){PTHREAD_MUTEX_INITIALIZER,
                          PTHREAD_COND_INITIALIZER,
                          PTHREAD_COND_INITIALIZER,
                          allocate((size_t)count, sizeof *self->helpers),
                          count,
                          getpid()};
    for (helper *each = self->helpers; each < self->helpers + count; each++) {
        each->pool = self;
        if (each > self->helpers && pthread_create(&each->thread, NULL, help, each) != 0)
            required(NULL);
    }
    return self;
}

static void run(thread_pool *self, thread_job *job, void *context, int count, bool each)
{
    pthread_mutex_lock(&self->lock);
    self->job = job;
    self->context = context;
    self->count = count;
    self->next = each ? count : 0;
    self->done = 0;
    for (int i = 0; i < self->size; i++)
        self->helpers[i].called = each;
    pthread_cond_broadcast(&self->posted);
    work(self->helpers);
    while (self->done < count)
        pthread_cond_wait(&self->finished, &self->lock);
    pthread_mutex_unlock(&self->lock);
}

void threads_share(thread_pool *self, thread_job *job, void *context, int count)
{
    run(self, job, context, count, false);
}

void threads_each(thread_pool *self, thread_job *job, void *context)
{
    run(self, job, context, self->size, true);
}

void threads_stop(thread_pool *self)
{
    if (self->owner == getpid()) {
        pthread_mutex_lock(&self->lock);
        self->stopping = true;
        pthread_cond_broadcast(&self->posted);
        pthread_mutex_unlock(&self->lock);
        for (int i = 1; i < self->size; i++)
            pthread_join(self->helpers[i].thread, NULL);
    }
    free(self->helpers);
    free(self);
}
