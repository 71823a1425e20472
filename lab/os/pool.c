#include "os/pool.h"

#include <pthread.h>
#include <unistd.h>

#include "os/system.h"
#include "os/threads.h"

typedef struct pool {
    const pool_work *work;
    error *problem;
    pthread_mutex_t lock; /* Held except while a job runs. */
    atomic_bool stopped;
} pool;

static void serve_jobs(void *context, int worker)
{
    (void)worker;
    pool *all = context;
    const pool_work *work = all->work;
    interrupt_thread_by(&all->stopped);
    pthread_mutex_lock(&all->lock);
    for (long job; !interrupted() && (job = work->next_job(work->context)) != NO_JOB;) {
        error problem = {0};
        pthread_mutex_unlock(&all->lock);
        SCOPED_BY(free_variable, void *) result = work->run_job(work->context, job, &problem);
        pthread_mutex_lock(&all->lock);
        if (interrupted())
            break;
        if (!result)
            *all->problem = problem;
        all->stopped = !result || !work->job_done(work->context, job, result, all->problem);
    }
    pthread_mutex_unlock(&all->lock);
    interrupt_thread_by(NULL);
}

bool run_pool(const pool_work *work, int workers, error *problem)
{
    /* A module in this process may print, which must not get into a report. */
    fflush(stdout);
    int report = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    thread_pool *threads = threads_start(workers);
    threads_each(threads, serve_jobs, &(pool){work, problem, PTHREAD_MUTEX_INITIALIZER});
    threads_stop(threads);
    fflush(stdout);
    dup2(report, STDOUT_FILENO);
    close(report);
    return !failed(problem);
}
