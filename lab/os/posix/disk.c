#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "text/error.h"
#include "text/hash.h"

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

/* All scratch folders of a run lie in one. A shell outlives us to remove it: its input ends when
 * we, our workers and our supervisors do, however that happens. */
static struct {
    char *root;
    pid_t owner, sweeper;
    int lifeline;
} scratch;

static void sweep_scratch(void)
{
    if (getpid() == scratch.owner && write(scratch.lifeline, "\n", 1) == 1)
        waitpid(scratch.sweeper, NULL, 0);
}

static char *make_folder_in(const char *parent)
{
    char *pattern = format_text("%s/simurosot-XXXXXX", parent && *parent ? parent : "/tmp");
    char *path = mkdtemp(pattern) ? absolute_path(pattern) : NULL;
    free(pattern);
    return path;
}

/* The shell has left our process group when this returns, so a signal to the group spares it. */
static bool start_sweeper(int input)
{
    char *words[] = {"sh", "-c", "trap '' INT TERM HUP; read -r end; command -p rm -rf \"$0\"",
                     scratch.root, NULL};
    posix_spawnattr_t settings;
    posix_spawn_file_actions_t files;
    posix_spawnattr_init(&settings);
    posix_spawnattr_setflags(&settings, POSIX_SPAWN_SETSID);
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&files, STDOUT_FILENO);
    int cause = posix_spawn(&scratch.sweeper, "/bin/sh", &files, &settings, words, environ);
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&settings);
    errno = cause;
    return cause == 0;
}

bool begin_scratch(void)
{
    int ends[2];
    if (scratch.root || pipe2(ends, O_CLOEXEC) != 0)
        return scratch.root != NULL;
    scratch.root = make_folder_in(getenv("TMPDIR"));
    if (scratch.root && !start_sweeper(ends[0])) {
        rmdir(scratch.root);
        free(scratch.root);
        scratch.root = NULL;
    }
    close(ends[0]);
    if (!scratch.root) {
        close(ends[1]);
        return false;
    }
    scratch.owner = getpid();
    scratch.lifeline = ends[1];
    return atexit(sweep_scratch) == 0;
}

int scratch_lifeline(void)
{
    return scratch.root ? scratch.lifeline : -1;
}

char *make_scratch_folder(void)
{
    return begin_scratch() ? make_folder_in(scratch.root) : NULL;
}

uint64_t file_stamp(const char *path)
{
    struct stat found;
    if (stat(path, &found) != 0)
        return 0;
    const int64_t facts[] = {found.st_size, (int64_t)found.st_ino, found.st_ctim.tv_sec,
                             found.st_ctim.tv_nsec};
    return hash_bytes(HASH_START, facts, sizeof facts);
}

bool link_file(const char *from, const char *to)
{
    return symlink(from, to) == 0;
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

/* Some file systems, such as FAT and NFS, have no nameless files. */
FILE *open_draft(const char *path)
{
    const char *slash = strrchr(path, '/');
    char *folder = format_text("%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
    int number = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    free(folder);
    return number >= 0 ? fdopen(number, "wb") : fopen(path, "wbe");
}

bool name_draft(FILE *file, const char *path)
{
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && status.st_nlink > 0)
        return true;
    char link[32];
    snprintf(link, sizeof link, "/proc/self/fd/%d", fileno(file));
    remove(path);
    return linkat(AT_FDCWD, link, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}

void copy_permissions(const char *from, FILE *file, const char *path)
{
    (void)path;
    struct stat old;
    if (stat(from, &old) != 0)
        return;
    /* Only root may give a file away. A group that is not the old one gets no more than others. */
    if (fchown(fileno(file), old.st_uid, old.st_gid) != 0 &&
        fchown(fileno(file), (uid_t)-1, old.st_gid) != 0)
        old.st_mode &= 0707 | old.st_mode << 3;
    fchmod(fileno(file), old.st_mode & 0777);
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
