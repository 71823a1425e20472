#include "os/mirror.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "os/files.h"
#include "os/hash.h"
#include "os/system.h"

enum {
    MOST_MIRRORED = 10000
};

#ifdef _WIN32
#include <windows.h>

uint64_t file_stamp(const char *path)
{
    WIN32_FILE_ATTRIBUTE_DATA found;
    if (!GetFileAttributesExA(path, GetFileExInfoStandard, &found))
        return 0;
    const DWORD facts[] = {found.nFileSizeLow, found.ftLastWriteTime.dwLowDateTime,
                           found.ftLastWriteTime.dwHighDateTime};
    return hash_bytes(HASH_START, facts, sizeof facts);
}

/* Gives the bytes that it has used. */
static uint64_t stand_in(const char *from, const char *to, uint64_t room)
{
    path_facts facts;
    bool fits = examine_path(from, &facts) && facts.kind == PLAIN_FILE && facts.size <= room;
    return fits && CopyFileA(from, to, TRUE) ? facts.size : 0;
}
#else
#include <unistd.h>

uint64_t file_stamp(const char *path)
{
    struct stat found;
    if (stat(path, &found) != 0)
        return 0;
    const int64_t facts[] = {found.st_size, (int64_t)found.st_ino, found.st_ctim.tv_sec,
                             found.st_ctim.tv_nsec};
    return hash_bytes(HASH_START, facts, sizeof facts);
}

static uint64_t stand_in(const char *from, const char *to, uint64_t room)
{
    (void)room;
    return symlink(from, to) == 0;
}
#endif

bool write_program(const char *path, const void *bytes, size_t size, error *problem)
{
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    if (!file || fclose(file) != 0 || !written || chmod(path, 0700) != 0)
        return FAIL(problem, "%s: cannot write: %s", path, system_cause());
    return true;
}

void mirror_folder(const char *from, const char *to)
{
    uint64_t room = 64 << 20;
    path_list inside = list_folder(from, "", "");
    for (int i = 0; i < inside.count && i < MOST_MIRRORED; i++) {
        const char *name = file_name(inside.paths[i]);
        char *copy = format_text("%s/%s", to, name);
        if (strcmp(name, "__pycache__") != 0) /* It is compiled from the files as they are now. */
            room -= stand_in(inside.paths[i], copy, room);
        free(copy);
    }
    path_list_free(&inside);
}
