/* What a shared library's headers say, without running it. */
#ifndef LAB_PLAYERS_BINARY_H
#define LAB_PLAYERS_BINARY_H

#include "os/architecture.h"
#include "text/error.h"

enum {
    LARGEST_MODULE = 256 << 20
};

typedef struct name_list {
    const char **names; /* They point into the binary's bytes. */
    int count;
} name_list;

typedef struct binary {
    char *bytes;
    size_t size;
    architecture architecture;
    name_list exports, imports; /* Functions, and libraries. */
} binary;

/* Fails, naming the file, for anything but a library that this machine can run. */
bool binary_read(binary *module, const char *path, error *problem);

/* `module->bytes` and `size` must be set, with a NUL after the last byte. */
bool binary_parse(binary *module, error *problem);

const char *binary_export(const binary *module, const char *name);

void binary_free(binary *module);

#endif
