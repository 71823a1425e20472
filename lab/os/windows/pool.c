/* Windows cannot fork, so its workers are threads. */
#include "os/pool.h"

#include <process.h>
#include <stdlib.h>
#include <windows.h>

#include "os/system.h"

typedef struct pool {
    const pool_work *work;
    error *problem;
    SRWLOCK lock; /* Held except while a job runs. */
    bool stopped;
} pool;

static unsigned WINAPI serve_jobs(void *context)
{
    pool *all = context;
    const pool_work *work = all->work;
    AcquireSRWLockExclusive(&all->lock);
    for (long job; !all->stopped && (job = work->next_job(work->context)) != NO_JOB;) {
        error problem = {0};
        ReleaseSRWLockExclusive(&all->lock);
        char *line = work->run_job(work->context, job, &problem);
        AcquireSRWLockExclusive(&all->lock);
        all->stopped |= interrupted();
        if (!all->stopped && !line)
            *all->problem = problem;
        all->stopped =
            all->stopped || !line || !work->job_done(work->context, job, line, all->problem);
        free(line);
    }
    ReleaseSRWLockExclusive(&all->lock);
    return 0;
}

bool run_pool(const pool_work *work, int workers, error *problem)
{
    pool all = {work, problem, SRWLOCK_INIT, false};
    HANDLE threads[MOST_WORKERS];
    for (int i = 1; i < workers; i++) /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        threads[i] = (HANDLE)_beginthreadex(NULL, 0, serve_jobs, &all, 0, NULL);
    serve_jobs(&all);
    for (int i = 1; i < workers; i++) {
        if (threads[i]) {
            WaitForSingleObject(threads[i], INFINITE);
            CloseHandle(threads[i]);
        }
    }
    return !failed(problem);
}
