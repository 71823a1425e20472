#include "os/system.h"

#include <errno.h>
#include <iconv.h>
#include <sched.h>
#include <signal.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

static volatile sig_atomic_t interrupt_seen;

/* Training hosts an opponent for each game, and each of them takes six files. */
void prepare_process(void)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
}

bool is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

int core_count(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

bool random_bytes(void *bytes, size_t size)
{
    return getentropy(bytes, size) == 0;
}

void to_utf8(const char *encoding, const void *bytes, size_t size, char *out, size_t capacity)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    size_t room = capacity - 1;
    bool opened = (intptr_t)converter != -1;
    if ((!opened ||
         (iconv(converter, (void *)&bytes, &size, &out, &room) == (size_t)-1 && errno == EILSEQ)) &&
        room > 0)
        *out++ = '?';
    if (opened)
        iconv_close(converter);
    *out = '\0';
}

/* A second signal is fatal, for a module that hangs in this process. */
static void note_interrupt(int number)
{
    (void)number;
    interrupt_seen = 1;
}

void catch_interrupts(void)
{
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
}

bool interrupted(void)
{
    return interrupt_seen;
}
