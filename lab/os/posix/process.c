/* Each process runs under the supervisor in apps/runner/main_posix.c, which ends as it does. */
#include "os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/files.h"
#include "os/resources.h"
#include "os/system.h"

struct process {
    process_job job;
    pid_t supervisor;
    int requests[2], streams[2], folder;
};

/* A round trip is ten times as fast when both ends share a core. Each thread takes its own. */
static _Thread_local int sharing_children;
static _Thread_local cpu_set_t all_cores;
static _Thread_local size_t own_core;
static _Atomic int threads_on[CPU_SETSIZE];

static void share_core(void)
{
    if (sharing_children++ > 0)
        return;
    sched_getaffinity(0, sizeof all_cores, &all_cores);
    own_core = (size_t)sched_getcpu() % CPU_SETSIZE;
    for (size_t core = 0; core < CPU_SETSIZE; core++)
        if (CPU_ISSET(core, &all_cores) && threads_on[core] < threads_on[own_core])
            own_core = core;
    threads_on[own_core]++;
    cpu_set_t one = {0};
    CPU_SET(own_core, &one);
    sched_setaffinity(0, sizeof one, &one);
    /* Batch processes do not interrupt each other on waking, so each finishes its turn. */
    if (sched_getscheduler(0) == SCHED_OTHER)
        sched_setscheduler(0, SCHED_BATCH, &(struct sched_param){0});
}

static void release_core(void)
{
    if (--sharing_children > 0)
        return;
    threads_on[own_core]--;
    sched_setaffinity(0, sizeof all_cores, &all_cores);
}

/* It gets these as its first four files and no others. It has left our process group when this
 * returns, so a signal to the group spares it. Gives 0, and sets errno, on failure. */
static pid_t spawn(const char *const *words, const int files[4], const char *folder)
{
    posix_spawnattr_t settings;
    posix_spawn_file_actions_t steps;
    posix_spawnattr_init(&settings);
    posix_spawnattr_setflags(&settings, POSIX_SPAWN_SETSID);
    posix_spawn_file_actions_init(&steps);
    posix_spawn_file_actions_addchdir_np(&steps, folder);
    for (int i = 0; i < 4; i++)
        posix_spawn_file_actions_adddup2(&steps, files[i] < 0 ? 0 : files[i], i);
    posix_spawn_file_actions_addclosefrom_np(&steps, 4);
    pid_t made = 0;
    int cause = posix_spawn(&made, words[0], &steps, &settings, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&steps);
    posix_spawnattr_destroy(&settings);
    errno = cause;
    return cause ? 0 : made;
}

/* A shell outlives us to remove our scratch. Its input ends when we and our supervisors do, however
 * that happens, so no team still writes there. */
static int sweeper[2] = {-1, -1};

char *make_scratch_root(void)
{
    const char *parent = getenv("TMPDIR");
    SCOPED_TEXT pattern = format_text("%s/simurosot-XXXXXX", parent && *parent ? parent : "/tmp");
    char *root = pipe2(sweeper, O_CLOEXEC) == 0 && mkdtemp(pattern) ? absolute_path(pattern) : NULL;
    const char *words[] = {
        "/bin/sh", "-c", "trap '' INT TERM HUP; read -r end; command -p rm -rf \"$0\"", root, NULL};
    if (root)
        spawn(words, (const int[]){sweeper[0], -1, -1, -1}, "/");
    return root;
}

static pid_t start_supervisor(const process_job *job, const int files[4])
{
    SCOPED_TEXT runner = resource_path("simurosot-runner");
    SCOPED_BY(free_variable, const char **) words = NULL;
    int count = 0;
    APPEND(words, count, runner);
    for (const char *const *setting = job->settings; *setting; setting++)
        APPEND(words, count, *setting);
    APPEND(words, count, "--");
    for (const char *const *word = job->words; words[count - 1]; word++)
        APPEND(words, count, *word);
    return spawn(words, files, job->folder);
}

process *process_start(const process_job *job, error *problem)
{
    process *self = allocate(1, sizeof *self);
    *self = (process){*job, .requests = {-1, -1}, .folder = -1};
    int replies[2] = {-1, -1};
    int printed[2] = {-1, -1};
    if (job->watched) {
        self->folder = open(job->folder, O_DIRECTORY | O_CLOEXEC);
        futimens(self->folder, (const struct timespec[2]){{0}});
    }
    if (!job->any_core)
        share_core();
    /* The read end of the requests stays open here, so that writing never raises SIGPIPE. */
    if (pipe2(self->requests, O_CLOEXEC) == 0 && pipe2(replies, O_CLOEXEC) == 0 &&
        pipe2(printed, O_CLOEXEC) == 0)
        self->supervisor = start_supervisor(job, (const int[]){self->requests[0],
                                                               (job->talks ? replies : printed)[1],
                                                               printed[1], sweeper[1]});
    if (!self->supervisor)
        set_error(problem, "cannot start simurosot-runner in %s: %s", job->folder, system_cause());
    close(replies[1]);
    close(printed[1]);
    fcntl(self->requests[1], F_SETFL, O_NONBLOCK);
    fcntl(self->streams[REPLIES] = replies[0], F_SETFL, O_NONBLOCK);
    fcntl(self->streams[PRINTED] = printed[0], F_SETFL, O_NONBLOCK);
    if (self->supervisor)
        return self;
    process_stop(self, 0);
    return NULL;
}

/* On a shared core the answer usually comes within one turn, which saves a poll. */
void process_send(process *self, const void *bytes, size_t size)
{
    if (write(self->requests[1], bytes, size) > 0)
        sched_yield();
}

size_t process_take(process *self, process_stream stream, void *buffer, size_t size)
{
    ssize_t got = read(self->streams[stream], buffer, size);
    return got > 0 ? (size_t)got : 0;
}

/* The supervisor holds both streams until its end. */
bool process_wait(process *self, double seconds, error *end)
{
    struct pollfd events[] = {{self->streams[PRINTED], POLLIN}, {self->streams[REPLIES], POLLIN}};
    if (poll(events, 1 + self->job.talks, (int)(1000 * seconds)) <= 0 ||
        !(events[0].revents & POLLHUP))
        return true;
    siginfo_t status = {0};
    waitid(P_PID, (id_t)self->supervisor, &status, WEXITED | WNOWAIT);
    if (status.si_code == CLD_KILLED || status.si_code == CLD_DUMPED)
        return FAIL(end, "crashed (%s)", strsignal(status.si_status));
    if (status.si_status == 127 && self->job.if_absent)
        return FAIL(end, "%s", self->job.if_absent);
    return FAIL(end, "exited with status %d", status.si_status);
}

bool process_wrote_files(process *self)
{
    struct stat status;
    return self->job.watched && fstat(self->folder, &status) == 0 && status.st_mtime != 0;
}

void process_stop(process *self, double seconds)
{
    close(self->requests[1]);
    if (self->supervisor) {
        poll(&(struct pollfd){self->streams[PRINTED]}, 1, (int)(1000 * seconds));
        kill(self->supervisor, SIGTERM);
        while (waitpid(self->supervisor, NULL, 0) < 0 && errno == EINTR)
            continue;
    }
    close(self->requests[0]);
    close(self->streams[REPLIES]);
    close(self->streams[PRINTED]);
    close(self->folder);
    if (!self->job.any_core)
        release_core();
    free(self);
}

/* The working folder changes. A link must stay one, or a virtual environment is lost. */
char *find_python(void)
{
    const char *chosen = getenv("SIMUROSOT_PYTHON");
    chosen = chosen && *chosen ? chosen : "python3";
    SCOPED_TEXT here = strchr(chosen, '/') ? absolute_path(".") : NULL;
    return path_from(here ? here : "", chosen);
}
