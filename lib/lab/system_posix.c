#include "lab/system.h"

#include <errno.h>
#include <ftw.h>
#include <iconv.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "lab/error.h"

static volatile sig_atomic_t interrupt_seen;

void prepare_process(void)
{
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
    if ((intptr_t)converter != -1) {
        iconv(converter, (void *)&bytes, &size, &out, &(size_t){capacity - 1});
        iconv_close(converter);
    }
    *out = '\0';
}

const char *system_cause(void)
{
    return strerror(errno);
}

bool examine_path(const char *path, path_facts *facts)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    path_kind otherwise = S_ISDIR(status.st_mode) ? FOLDER : DEVICE;
    *facts = (path_facts){S_ISREG(status.st_mode) ? PLAIN_FILE : otherwise,
                          (uint64_t)status.st_size,
                          {status.st_dev, status.st_ino}};
    return true;
}

bool is_writable(const char *path)
{
    return access(path, W_OK) == 0;
}

bool same_name(const char *one, const char *other)
{
    return strcmp(one, other) == 0;
}

char *absolute_path(const char *path)
{
    return realpath(path, NULL);
}

char *program_path(void)
{
    return realpath("/proc/self/exe", NULL);
}

char *make_scratch_folder(void)
{
    const char *parent = getenv("TMPDIR");
    char *pattern = format_text("%s/simurosot-XXXXXX", parent && *parent ? parent : "/tmp");
    char *path = mkdtemp(pattern) ? absolute_path(pattern) : NULL;
    free(pattern);
    return path;
}

bool make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    remove(path);
    return 0;
}

void remove_tree(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

bool sync_file(FILE *file)
{
    return fsync(fileno(file)) == 0;
}

bool truncate_file(FILE *file, int64_t size)
{
    return ftruncate(fileno(file), size) == 0;
}

bool replace_file(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool lock_file(FILE *file)
{
    return lockf(fileno(file), F_TLOCK, 0) == 0;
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
