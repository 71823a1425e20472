#include "os/system.h"

#include <errno.h>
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
