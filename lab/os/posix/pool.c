#include "os/pool.h"

#include <errno.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/system.h"

enum {
    DONE = '+',
    FAILED_JOB = '-'
};

typedef struct worker {
    pid_t process;
    int socket;
    long job;
    FILE *replies;
} worker;

/* Workers would otherwise start on one core, where their isolated modules then pin them. */
static void take_core(int index, int workers)
{
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0 || workers < CPU_COUNT(&allowed))
        return;
    int skip = index % CPU_COUNT(&allowed);
    for (size_t core = 0; core < CPU_SETSIZE; core++)
        if (CPU_ISSET(core, &allowed) && skip-- != 0)
            CPU_CLR(core, &allowed);
    sched_setaffinity(0, sizeof allowed, &allowed);
}

static _Noreturn void serve_jobs(const pool_work *work, int socket)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(STDERR_FILENO, STDOUT_FILENO); /* A module in this process may print. */
    long job;
    while (recv(socket, &job, sizeof job, 0) == sizeof job) {
        error problem = {0};
        char *line = work->run_job(work->context, job, &problem);
        char *message = format_text("%c%s", line ? DONE : FAILED_JOB, line ? line : problem.text);
        if (!interrupted())
            send(socket, message, strlen(message) + 1, MSG_NOSIGNAL);
        free(message);
        free(line);
    }
    _exit(0);
}

static bool start_worker(const pool_work *work, worker *all, int index, int workers, error *problem)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return FAIL(problem, "cannot start a worker: %s", strerror(errno));
    fflush(NULL);
    pid_t process = fork();
    if (process == 0) {
        for (int i = 0; i < index; i++)
            close(all[i].socket);
        close(ends[0]);
        take_core(index, workers);
        serve_jobs(work, ends[1]);
    }
    close(ends[1]);
    all[index] = (worker){process, ends[0], NO_JOB, fdopen(ends[0], "rb")};
    return process > 0 || FAIL(problem, "cannot start a worker: %s", strerror(errno));
}

static bool collect(const pool_work *work, worker *busy, error *problem)
{
    static char *message;
    static size_t room;
    ssize_t size = getdelim(&message, &room, '\0', busy->replies);
    if (interrupted())
        return false;
    if (size <= 0 || message[size - 1])
        return FAIL(problem,
                    "a worker died. If a module crashed it, leave out --in-process to see which");
    long job = busy->job;
    busy->job = NO_JOB;
    return message[0] == DONE ? work->job_done(work->context, job, message + 1, problem)
                              : FAIL(problem, "%s", message + 1);
}

/* Hands out jobs, waits for some to end, and says whether to go on. */
static bool run_round(const pool_work *work, worker *all, int workers, error *problem)
{
    struct pollfd events[MOST_WORKERS];
    bool any_busy = false;
    for (int i = 0; i < workers; i++) {
        if (all[i].job == NO_JOB && (all[i].job = work->next_job(work->context)) != NO_JOB)
            send(all[i].socket, &all[i].job, sizeof all[i].job, MSG_NOSIGNAL);
        any_busy |= all[i].job != NO_JOB;
        events[i] = (struct pollfd){all[i].job == NO_JOB ? -1 : all[i].socket, POLLIN, 0};
    }
    if (!any_busy)
        return false;
    poll(events, (nfds_t)workers, 500);
    for (int i = 0; i < workers; i++)
        if (events[i].revents && !collect(work, &all[i], problem))
            return false;
    return !interrupted();
}

bool run_pool(const pool_work *work, int workers, error *problem)
{
    worker all[MOST_WORKERS] = {0};
    begin_scratch();
    for (int i = 0; i < workers && !failed(problem); i++)
        start_worker(work, all, i, workers, problem);
    while (!failed(problem) && run_round(work, all, workers, problem))
        continue;
    for (int i = 0; i < workers && all[i].process != 0; i++) {
        fclose(all[i].replies);
        if (all[i].process > 0 && all[i].job != NO_JOB)
            kill(all[i].process, SIGTERM);
    }
    /* A second signal, from an impatient user, is passed on to a worker that does not stop. */
    for (int i = 0; i < workers && all[i].process > 0; i++)
        while (waitpid(all[i].process, NULL, 0) < 0 && errno == EINTR)
            kill(all[i].process, SIGKILL);
    return !failed(problem);
}
