/* What a shared library's headers say, without running it. */
#ifndef SS_LAB_BINARY_H
#define SS_LAB_BINARY_H

#include "lab/error.h"

typedef enum architecture {
    LINUX_ELF,
    WINDOWS_32,
    WINDOWS_64
} architecture;

/* What this process can load. */
#if defined(_WIN64)
#define OWN_ARCHITECTURE WINDOWS_64
#elif defined(_WIN32)
#define OWN_ARCHITECTURE WINDOWS_32
#else
#define OWN_ARCHITECTURE LINUX_ELF
#endif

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

const char *architecture_name(architecture kind);

/* Fails, naming the file, for anything but a library that this machine can run. */
bool binary_read(binary *module, const char *path, error *problem);

/* `module->bytes` and `size` must be set, with a NUL after the last byte. */
bool binary_parse(binary *module, error *problem);

const char *binary_export(const binary *module, const char *name);

void binary_free(binary *module);

#endif
