#include "os/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/numeric.h"
#include "os/files.h"
#include "os/output.h"
#include "os/posix/supervisor.h"
#include "os/resources.h"
#include "os/system.h"

struct child {
    pid_t supervisor;
    int requests, replies, printed, lifeline, folder, spare;
    bool under_wine;
    const char *if_not_found; /* The cause to give when the program is not there. */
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
    cpu_set_t one;
    CPU_ZERO(&one);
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

/* The scratch folder is a whole Wine prefix. In bootstrap mode Wine takes its DLLs from where it
 * is installed, so the prefix needs no set-up: it is a few kilobytes, not a gigabyte. */
static void prepare_environment(const supervised *job)
{
    setenv("HOME", job->scratch, 1);
    setenv("TMPDIR", job->scratch, 1);
    setenv("WINEPREFIX", job->scratch, 1);
    setenv("WINEBOOTSTRAPMODE", "1", 1);
    setenv("WINEDLLOVERRIDES", "wineboot.exe,winedbg.exe,explorer.exe,mscoree,mshtml=d", 1);
    setenv("WINEDEBUG", "-all", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("WINEARCH");
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
}

/* NOLINTNEXTLINE(misc-no-recursion): the builder's folders hold no links. */
static bool copy_data(const char *from, const char *to)
{
    path_list all = list_folder(from, "", "");
    bool ok = true;
    for (int i = 0; i < all.count && ok; i++) {
        char *copy = format_text("%s/%s", to, file_name(all.paths[i]));
        path_facts facts;
        if (!examine_path(all.paths[i], &facts) || facts.kind == FOLDER)
            ok = (make_folder(copy) || is_folder(copy)) && copy_data(all.paths[i], copy);
        else
            ok = facts.size == 0 ? write_file(copy, "", 0, &(error){0})
                                 : copy_file(all.paths[i], copy, facts.size, &(error){0});
        free(copy);
    }
    path_list_free(&all);
    return ok;
}

/* apps/runner/build_team.py leaves a team's data files in a folder beside its DLL. */
static bool lay_out_scratch(const char *scratch, const char *working_folder, const char *module)
{
    static const char *const folders[] = {"dosdevices",
                                          "drive_c",
                                          "drive_c/windows",
                                          "drive_c/windows/system32",
                                          "drive_c/Strategy",
                                          "drive_c/Strategy/blue",
                                          "drive_c/Strategy/yellow"};
    int root = open(scratch, O_DIRECTORY | O_CLOEXEC);
    bool ok = root >= 0;
    for (int i = 0; ok && i < COUNT_OF(folders); i++)
        ok = mkdirat(root, folders[i], 0700) == 0;
    char *data = format_text("%s.files", module);
    ok = ok && copy_data(data, working_folder);
    free(data);
    const struct timespec never[2] = {{0, 0}, {0, 0}};
    ok = ok && symlinkat("../drive_c", root, "dosdevices/c:") == 0 &&
         symlinkat("/", root, "dosdevices/z:") == 0 &&
         utimensat(root, "drive_c/Strategy", never, 0) == 0;
    if (root >= 0)
        close(root);
    return ok;
}

static char **runner_command(const runner_job *module, error *problem)
{
    bool native = module->architecture == LINUX_ELF;
    char *runner =
        native ? resource_path("simurosot-runner")
               : resource_path("%s/simurosot-runner.exe", architecture_name(module->architecture));
    if (!is_file(runner))
        set_error(problem, "needs the runner %s; install mingw-w64 and Wine, and build again",
                  runner);
    char **command = NULL;
    int count = 0;
    if (!native)
        APPEND(command, count, format_text("wine"));
    APPEND(command, count, runner);
    APPEND(command, count, format_text("%s%s", native ? "" : "Z:", module->path));
    for (int i = 0; !native && module->imports[i]; i++)
        APPEND(command, count, format_text("%s", module->imports[i]));
    APPEND(command, count, NULL);
    return command;
}

static child *launch(supervised *job, bool talks, error *problem)
{
    int ends[4][2];
    int made = 0;
    while (made < 3 && pipe2(ends[made], O_CLOEXEC) == 0)
        made++;
    made += made == 3 && socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends[3]) == 0;
    share_core();
    pid_t supervisor = made == 4 ? fork() : -1;
    if (supervisor < 0) {
        set_error(problem, "cannot start a process: %s", strerror(errno));
        for (int i = 0; i < 2 * made; i++)
            close(ends[i / 2][i % 2]);
        release_core();
        return NULL;
    }
    job->streams[0] = ends[0][0];
    job->streams[1] = ends[talks ? 1 : 2][1];
    job->streams[2] = ends[2][1];
    job->lifeline = ends[3][1];
    if (supervisor == 0)
        supervise(job);

    /* The read end of the requests stays open here, so that writing never raises SIGPIPE. */
    for (int i = 1; i < 4; i++)
        close(ends[i][1]);
    child *self = allocate(1, sizeof *self);
    *self = (child){supervisor, ends[0][1],
                    ends[1][0], ends[2][0],
                    ends[3][0], job->scratch ? open(job->folder, O_DIRECTORY | O_CLOEXEC) : -1,
                    ends[0][0], strcmp(job->command[0], "wine") == 0};
    fcntl(self->requests, F_SETFL, O_NONBLOCK);
    fcntl(self->replies, F_SETFL, O_NONBLOCK);
    fcntl(self->printed, F_SETFL, O_NONBLOCK);
    if (self->under_wine)
        self->if_not_found = "needs Wine, and `wine` is not on the PATH";
    return self;
}

child *child_start(const runner_job *module, error *problem)
{
    char **command = runner_command(module, problem);
    char *scratch = failed(problem) ? NULL : make_scratch_folder();
    child *self = NULL;
    char *folder = format_text("%s/drive_c/Strategy", scratch ? scratch : "");
    if (scratch && lay_out_scratch(scratch, folder, module->path))
        self = launch(&(supervised){command, scratch, folder, prepare_environment}, true, problem);
    else if (!failed(problem))
        set_error(problem, "cannot make a temporary folder: %s", strerror(errno));
    free(folder);
    if (scratch && !self)
        remove_tree(scratch);
    for (int i = 0; command[i]; i++)
        free(command[i]);
    free((void *)command);
    free(scratch);
    return self;
}

/* Python then prints at once and in any language, and orders its sets the same way each time. */
static void prepare_python(const supervised *job)
{
    const char *own = getenv("PYTHONPATH");
    setenv("PYTHONPATH",
           format_text("%s%s%s", resource_path("apps/runner"), own ? ":" : "", own ? own : ""), 1);
    setenv("SIMUROSOT_FOLDER", job->folder, 1);
    setenv("SIMUROSOT_OPENED", job->opened_list, 1);
    setenv("PYTHONUNBUFFERED", "1", 0);
    setenv("PYTHONIOENCODING", "utf-8:replace", 0);
    setenv("PYTHONHASHSEED", "0", 0);
}

child *child_start_python(const char *const words[4], script_job place, error *problem)
{
    const char *chosen = getenv("SIMUROSOT_PYTHON");
    chosen = chosen && *chosen ? chosen : "python3";
    /* The working folder changes. A link must stay one, or a virtual environment is lost. */
    char *here = strchr(chosen, '/') && *chosen != '/' ? absolute_path(".") : NULL;
    char *python = format_text("%s%s%s", here ? here : "", here ? "/" : "", chosen);
    char *command[] = {python,           (char *)words[0], (char *)words[1],
                       (char *)words[2], (char *)words[3], NULL};
    child *self =
        launch(&(supervised){command, NULL, place.folder, prepare_python, place.opened_list}, true,
               problem);
    if (self)
        self->if_not_found =
            "needs Python: put python3 on the PATH, or name it in SIMUROSOT_PYTHON";
    free(python);
    free(here);
    return self;
}

child *child_start_command(const char *line, script_job place, error *problem)
{
    char *command[] = {"/bin/sh", "-c", (char *)line, NULL};
    return launch(&(supervised){command, NULL, place.folder, prepare_python, place.opened_list},
                  false, problem);
}

void child_send(child *self, const void *bytes, size_t size)
{
    /* A request is smaller than PIPE_BUF, so it goes whole. If it fails, the reply times out. */
    ssize_t written = write(self->requests, bytes, size);
    (void)written;
}

size_t child_glance(child *self, void *buffer, size_t size)
{
    sched_yield();
    ssize_t got = read(self->replies, buffer, size);
    return got > 0 ? (size_t)got : 0;
}

child_event child_receive(child *self, countdown *timer, void *buffer, size_t *size)
{
    for (;;) {
        struct pollfd events[] = {
            {self->printed, POLLIN, 0}, {self->replies, POLLIN, 0}, {self->lifeline, POLLIN, 0}};
        double left = seconds_left(timer);
        if (interrupted() ||
            (poll(events, 3, (int)ss_clamp(1000 * left + 1, 0, 1000 * LONGEST_WAIT)) >= 0 &&
             !events[1].revents && left <= 0))
            return CHILD_SILENT;
        int ready = events[1].revents & POLLIN ? 1 : 0;
        if (events[ready].revents & POLLIN) {
            ssize_t got = read(events[ready].fd, buffer, *size);
            *size = got > 0 ? (size_t)got : 0;
            return ready ? CHILD_DATA : CHILD_PRINTED;
        }
        if (events[0].revents) {
            close(self->printed);
            self->printed = -1;
        }
        if (events[1].revents || events[2].revents)
            return CHILD_ENDED;
    }
}

size_t child_take_printed(child *self, void *buffer, size_t size)
{
    ssize_t got = read(self->printed, buffer, size);
    return got > 0 ? (size_t)got : 0;
}

bool child_has_ended(child *self)
{
    return poll(&(struct pollfd){self->lifeline, POLLIN, 0}, 1, 0) > 0;
}

void child_describe_end(child *self, char *cause, size_t size)
{
    int status = 0;
    if (poll(&(struct pollfd){self->lifeline, POLLIN, 0}, 1, 1000) <= 0 ||
        read(self->lifeline, &status, sizeof status) != sizeof status)
        snprintf(cause, size, "closed its connection to the host");
    else if (WIFSIGNALED(status))
        snprintf(cause, size, "crashed (%s)", strsignal(WTERMSIG(status)));
    else if (WEXITSTATUS(status) == 127 && self->if_not_found)
        snprintf(cause, size, "%s", self->if_not_found);
    else
        snprintf(cause, size, "exited with status %d", WEXITSTATUS(status));
}

bool child_wrote_files(child *self)
{
    struct stat status;
    return fstat(self->folder, &status) == 0 && status.st_mtime != 0;
}

void child_stop(child *self, double seconds)
{
    close(self->requests);
    poll(&(struct pollfd){self->lifeline, POLLIN, 0}, 1,
         self->under_wine ? 0 : (int)(1000 * seconds));
    shutdown(self->lifeline, SHUT_RDWR);
    while (waitpid(self->supervisor, NULL, 0) < 0 && errno == EINTR)
        continue;
    const int rest[] = {self->replies, self->printed, self->lifeline, self->folder, self->spare};
    for (int i = 0; i < COUNT_OF(rest); i++)
        if (rest[i] >= 0)
            close(rest[i]);
    release_core();
    free(self);
}

char *build_sources(const char *folder, error *problem)
{
    /* The names go through the environment, so the shell reads none of them as code. */
    char *script = resource_path("apps/runner/build_team.py");
    setenv("SIMUROSOT_BUILDER", script, 1);
    setenv("SIMUROSOT_SOURCES", folder, 1);
    free(script);
    FILE *answer = popen("\"${SIMUROSOT_PYTHON:-python3}\" -E -s -B -X utf8 \"$SIMUROSOT_BUILDER\"",
                         "re"); /* NOLINT(cert-env33-c) */
    char line[1024] = "";
    if (answer && !fgets(line, sizeof line, answer))
        line[0] = '\0';
    line[strcspn(line, "\n")] = '\0';
    if (answer && pclose(answer) == 0)
        return format_text("%s", line);
    set_error(problem, "%s", *line ? line : "building its sources needs python3 on the PATH");
    return NULL;
}
