/* simurosot-runner MODULE serves a module.
 *
 * simurosot-runner [NAME=VALUE | NAME]... -- COMMAND... supervises a command. It clears away all
 * that is left of the command when that ends, when the host sends SIGTERM, or when the host is
 * gone, and then ends as the command did. */
#include <dirent.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runner.h"

enum {
    SCRATCH_HOLD = 3, /* The host's scratch stays while this file is open. */
    LARGEST_FILE = 256 << 20,
    NOT_FOUND = 127
};

static _Noreturn void run_command(char **words, const sigset_t *blocked)
{
    sigprocmask(SIG_UNBLOCK, blocked, NULL);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setpgid(0, 0);
    close(SCRATCH_HOLD);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){LARGEST_FILE, LARGEST_FILE});
    for (; *words && strcmp(*words, "--") != 0; words++)
        putenv(*words);
    if (*words && words[1])
        execvp(words[1], words + 1);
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
    for (DIR *all; waitpid(-1, NULL, WNOHANG) >= 0 && (all = opendir("/proc")); closedir(all)) {
        for (struct dirent *entry; (entry = readdir(all));) {
            pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
            if (process > 0 && parent_of(entry->d_name) == getpid() && kill(process, SIGKILL) == 0)
                waitpid(process, NULL, 0);
        }
    }
}

/* Gives the command's wait status. The host is gone when nobody reads our standard error. */
static int await_end(pid_t command, int signals)
{
    struct pollfd events[] = {{STDERR_FILENO}, {signals, POLLIN}};
    struct signalfd_siginfo received;
    int status;
    while (poll(events, 2, -1) > 0 && !events[0].revents &&
           read(signals, &received, sizeof received) > 0 && received.ssi_signo == SIGCHLD)
        for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;)
            if (ended == command)
                return status;
    return W_EXITCODE(0, SIGKILL);
}

static int supervise(char **words)
{
    const int awaited[] = {SIGCHLD, SIGTERM, SIGINT, SIGHUP};
    sigset_t blocked;
    sigemptyset(&blocked);
    for (int i = 0; i < COUNT_OF(awaited); i++)
        sigaddset(&blocked, awaited[i]);
    sigprocmask(SIG_BLOCK, &blocked, NULL);
    signal(SIGCHLD, SIG_DFL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    pid_t command = fork();
    if (command == 0)
        run_command(words, &blocked);
    if (command < 0)
        return EXIT_FAILURE;
    int status = await_end(command, signalfd(-1, &blocked, 0));
    kill(-command, SIGKILL);
    kill_descendants();
    if (WIFSIGNALED(status)) {
        prctl(PR_SET_DUMPABLE, 0); /* Or a system's crash reporter would blame us. */
        signal(WTERMSIG(status), SIG_DFL);
        sigprocmask(SIG_UNBLOCK, &blocked, NULL);
        raise(WTERMSIG(status));
    }
    return WEXITSTATUS(status);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("simurosot starts this program itself.\n", stderr);
        return 2;
    }
    if (argc > 2)
        return supervise(argv + 1);
    take_streams();
    return serve_module(argv[1]);
}
