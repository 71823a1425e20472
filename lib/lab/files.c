#include "lab/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lab/system.h"

static bool check_input(const char *path, struct stat *status, error *problem)
{
    if (stat(path, status) != 0)
        return FAIL(problem, "%s: %s", path, strerror(errno));
    if (!S_ISREG(status->st_mode))
        return FAIL(problem, "%s: is %s, not a file", path,
                    S_ISDIR(status->st_mode) ? "a folder" : "a device or pipe");
    return status->st_size > 0 || FAIL(problem, "%s: the file is empty", path);
}

FILE *open_input(const char *path, error *problem)
{
    struct stat status;
    if (!check_input(path, &status, problem))
        return NULL;
    FILE *file = fopen(path, "rb");
    if (!file)
        set_error(problem, "%s: %s", path, strerror(errno));
    return file;
}

char *read_file(const char *path, size_t limit, size_t *size, error *problem)
{
    FILE *file = open_input(path, problem);
    if (!file)
        return NULL;
    struct stat status;
    char *bytes = NULL;
    if (fstat(fileno(file), &status) != 0 || (uint64_t)status.st_size > limit) {
        set_error(problem, "%s: larger than the limit of %zu KB", path, limit / 1024);
    } else {
        *size = (size_t)status.st_size;
        bytes = allocate(*size + 1, 1);
        if (fread(bytes, 1, *size, file) != *size) {
            set_error(problem, "%s: %s", path, strerror(errno));
            free(bytes);
            bytes = NULL;
        }
    }
    fclose(file);
    return bytes;
}

bool is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool same_file(const char *one, const char *other)
{
    char *first = absolute_path(one);
    char *second = absolute_path(other);
    bool same = first && second && strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}

bool make_folders(const char *path, error *problem)
{
    char *partial = format_text("%s/", path);
    int cause = 0;
    for (char *at = strchr(partial + 1, '/'); at; at = strchr(at + 1, '/')) {
        *at = '\0';
        cause = make_folder(partial) ? 0 : errno;
        *at = '/';
    }
    free(partial);
    return is_folder(path) ||
           FAIL(problem, "%s: cannot make this folder: %s", path, strerror(cause));
}

const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool output_open(output *out, const char *path, error *problem)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    *out = (output){0};
    if (strcmp(path, "-") == 0) {
        out->file = stdout;
    } else if (exists && !S_ISREG(status.st_mode)) {
        out->file = fopen(path, "wb"); /* A device or a pipe must not be replaced. */
    } else if (!exists || access(path, W_OK) == 0) {
        out->path = exists ? absolute_path(path) : format_text("%s", path);
        out->temporary = format_text("%s.%d.part", out->path, (int)getpid());
        out->file = fopen(out->temporary, "wb");
    }
    if (out->file) {
        out->path = out->path ? out->path : format_text("%s", path);
        return true;
    }
    set_error(problem, "%s: cannot write: %s", path, strerror(errno));
    output_discard(out);
    return false;
}

bool output_commit(output *out, error *problem)
{
    bool ok = fflush(out->file) == 0 && !ferror(out->file);
    if (out->temporary) {
        ok = ok && sync_file(out->file);
        ok = fclose(out->file) == 0 && ok;
        out->file = NULL;
        ok = ok && replace_file(out->temporary, out->path);
    }
    if (!ok)
        set_error(problem, "%s: cannot write: %s", out->path, strerror(errno));
    output_discard(out);
    return ok;
}

void output_discard(output *out)
{
    if (out->file && out->file != stdout)
        fclose(out->file);
    if (out->temporary)
        remove(out->temporary);
    free(out->temporary);
    free(out->path);
    *out = (output){0};
}

bool write_file(const char *path, const void *bytes, size_t size, error *problem)
{
    output out;
    if (!output_open(&out, path, problem))
        return false;
    fwrite(bytes, 1, size, out.file);
    return output_commit(&out, problem);
}
