#include "os/posix/supervisor.h"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/system.h"

enum {
    LIFELINE = 3,
    SCRATCH_HOLD = 4,
    LARGEST_FILE = 256 << 20,
    NOT_FOUND = 127
};

static _Noreturn void run_command(const supervised *job)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setpgid(0, 0);
    close(LIFELINE);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){LARGEST_FILE, LARGEST_FILE});
    job->prepare(job);
    if (chdir(job->folder) == 0)
        execvp(job->command[0], job->command);
    _exit(NOT_FOUND);
}

static pid_t parent_of(const char *process)
{
    char text[512];
    snprintf(text, sizeof text, "/proc/%s/stat", process);
    FILE *file = fopen(text, "r");
    if (!file)
        return 0;
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    const char *name_end = strrchr(text, ')');
    return name_end && strlen(name_end) > 4 ? (pid_t)strtol(name_end + 4, NULL, 10) : 0;
}

/* Orphans become our children, Wine's daemons included, so this reaches every descendant. */
static void kill_descendants(void)
{
    while (waitpid(-1, NULL, WNOHANG) >= 0) {
        DIR *processes = opendir("/proc");
        if (!processes)
            return;
        for (struct dirent *entry; (entry = readdir(processes));) {
            pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
            if (process > 0 && parent_of(entry->d_name) == getpid()) {
                kill(process, SIGKILL);
                waitpid(process, NULL, 0);
            }
        }
        closedir(processes);
    }
}

static void wait_for_release(pid_t command, int signals)
{
    struct pollfd events[] = {{LIFELINE, POLLIN, 0}, {signals, POLLIN, 0}};
    while (poll(events, 2, -1) < 0 || !events[0].revents) {
        struct signalfd_siginfo received;
        /* Others, such as the SIGCONT that ends a pause, are no reason to end the team. */
        if (read(signals, &received, sizeof received) > 0 &&
            (received.ssi_signo == SIGTERM || received.ssi_signo == SIGINT ||
             received.ssi_signo == SIGHUP))
            return;
        int status;
        for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;)
            if (ended == command && write(LIFELINE, &status, sizeof status) < 0)
                return;
    }
}

void supervise(const supervised *job)
{
    setsid(); /* Ctrl-C is for the host, which then ends us in good order. */
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    /* A sweep while the command still writes would leave its newest files behind. */
    int hold = fcntl(scratch_lifeline(), F_DUPFD, SCRATCH_HOLD + 1);
    for (int stream = 0; stream < 3; stream++)
        dup2(job->streams[stream], stream);
    dup2(job->lifeline, LIFELINE);
    close(SCRATCH_HOLD);
    dup3(hold, SCRATCH_HOLD, O_CLOEXEC);
    closefrom(SCRATCH_HOLD + 1);

    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    pid_t command = fork();
    if (command == 0)
        run_command(job);
    for (int stream = 0; stream < 3; stream++)
        close(stream);

    if (command > 0) {
        wait_for_release(command, signalfd(-1, &all, SFD_NONBLOCK));
        kill(-command, SIGKILL);
    }
    kill_descendants();
    if (job->scratch)
        remove_tree(job->scratch);
    _exit(0);
}
