#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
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
    const int64_t written[] = {status.st_size, (int64_t)status.st_ino, status.st_ctim.tv_sec,
                               status.st_ctim.tv_nsec};
    *facts = (path_facts){S_ISREG(status.st_mode) ? PLAIN_FILE : otherwise,
                          (uint64_t)status.st_size,
                          {status.st_dev, status.st_ino},
                          hash_bytes(HASH_START, written, sizeof written)};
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

/* Only root may give a file away. A group that is not the old one gets no more than others. */
static void copy_permissions(struct stat old, int file)
{
    if (fchown(file, old.st_uid, old.st_gid) != 0 && fchown(file, (uid_t)-1, old.st_gid) != 0)
        old.st_mode &= 0707 | old.st_mode << 3;
    fchmod(file, old.st_mode & 0777);
}

/* Some file systems, such as FAT and NFS, have no nameless files. */
FILE *open_draft(const char *path, const char *old)
{
    const char *slash = strrchr(path, '/');
    SCOPED_TEXT folder = format_text("%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
    int number = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    FILE *file = number >= 0 ? fdopen(number, "wb") : fopen(path, "wbe");
    struct stat status;
    if (file && stat(old, &status) == 0)
        copy_permissions(status, fileno(file));
    return file;
}

bool finish_draft(FILE *file, const char *path)
{
    struct stat status;
    if (fsync(fileno(file)) != 0 || fstat(fileno(file), &status) != 0)
        return false;
    if (status.st_nlink > 0)
        return true;
    SCOPED_TEXT link = format_text("/proc/self/fd/%d", fileno(file));
    remove(path);
    return linkat(AT_FDCWD, link, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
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
