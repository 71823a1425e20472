/* What the fuzz targets of file readers share. */
#ifndef FUZZ_INPUT_H
#define FUZZ_INPUT_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "commands/commands.h"

/* The path of a file in memory that holds these bytes, until the next call. */
static inline char *as_file(const uint8_t *data, size_t size)
{
    static int file;
    static char path[32];
    if (!file) {
        file = memfd_create("input", 0);
        snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    }
    if (ftruncate(file, 0) != 0 || pwrite(file, data, size, 0) != (ssize_t)size)
        abort();
    return path;
}

/* Runs a subcommand on up to two words and one flag. Whatever it refuses, it must name `path`. */
static inline void run_on(const char *path, const command *chosen, char *first, char *second,
                          given_flag setting)
{
    error problem = {0};
    arguments given = {.words = (char *[]){first, second},
                       .count = second ? 2 : 1,
                       .flags = &setting,
                       .flag_count = setting.name != NULL};
    chosen->run(&given, &problem);
    if (failed(&problem) && !strstr(problem.text, path))
        abort();
}

#endif
