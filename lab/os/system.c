#include "os/system.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "text/error.h"

static atomic_bool interrupt_seen;
static _Thread_local const atomic_bool *thread_interrupt;

/* A second signal is fatal, for a module that hangs in this process. */
static void note_interrupt(int number)
{
    (void)number;
    interrupt_seen = true;
}

void interrupt_thread_by(const atomic_bool *flag)
{
    thread_interrupt = flag;
}

bool interrupted(void)
{
    return interrupt_seen || (thread_interrupt && *thread_interrupt);
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

#ifdef _WIN32
#include <windows.h>

void catch_interrupts(void)
{
    signal(SIGINT, note_interrupt);
    signal(SIGBREAK, note_interrupt);
}

int core_count(void)
{
    return pthread_num_processors_np();
}

bool machine_is_busy(void)
{
    return false; /* Windows has no load average. */
}

void to_utf8(const char *encoding, const void *bytes, size_t size, char *out, size_t capacity)
{
    const UINT gbk = 936;
    SCOPED_BY(free_variable, wchar_t *) wide = allocate(size + 1, sizeof *wide);
    if (strcmp(encoding, "UTF-16LE") == 0)
        memcpy(wide, bytes, size / 2 * 2);
    else
        MultiByteToWideChar(strcmp(encoding, "UTF-8") == 0 ? CP_UTF8 : gbk, 0, bytes, (int)size,
                            wide, (int)size);
    /* Each attempt that does not fit costs one character. */
    int used = 0;
    for (int length = (int)wcsnlen(wide, capacity - 1); length > 0 && used == 0; length--)
        used = WideCharToMultiByte(CP_UTF8, 0, wide, length, out, (int)capacity - 1, NULL, NULL);
    out[used] = '\0';
}
#else
#include <errno.h>
#include <iconv.h>
#include <sys/resource.h>
#include <unistd.h>

/* Training hosts an opponent for each game, and each of them takes five files. */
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

void catch_interrupts(void)
{
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
}

int core_count(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

bool machine_is_busy(void)
{
    double load;
    return getloadavg(&load, 1) == 1 && load > 1.5 * core_count();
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
#endif
