#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/error.h"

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
