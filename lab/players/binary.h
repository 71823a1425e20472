/* What a shared library's headers say, without running it, with advice on what is wrong. */
#ifndef LAB_PLAYERS_BINARY_H
#define LAB_PLAYERS_BINARY_H

#include "abi/message.h"
#include "text/error.h"

enum {
    LARGEST_MODULE = 256 << 20,
    MOST_IMPORTS = 256
};

typedef enum architecture {
    LINUX_ELF,
    WINDOWS_32,
    WINDOWS_64
} architecture;

/* What this process can load. */
#ifdef _WIN32
#define OWN_ARCHITECTURE (sizeof(void *) == 8 ? WINDOWS_64 : WINDOWS_32)
#define ON_LINUX false
#else
#define OWN_ARCHITECTURE LINUX_ELF
#define ON_LINUX true
#endif

const char *architecture_name(architecture kind);

typedef struct name_list {
    const char **names; /* They point into the binary's bytes. */
    int count;
} name_list;

typedef struct binary {
    const char *bytes; /* Not its own. A NUL follows the last. */
    size_t size;
    architecture architecture;
    name_list exports, imports; /* Functions, and libraries. */
    bool shares_state;          /* With every other module in its process, even a copy of it. */
} binary;

/* `bytes` and `size` must be set. Fails for anything but a library that this machine can run. */
bool binary_parse(binary *module, error *problem);
void binary_free(binary *module);

bool has_export(const binary *module, const char *name);

/* Finds the generation, or else the nearest one and an error about the first missing export. */
bool recognise_generation(const binary *module, generation *found, error *problem);

/* How to get a DLL that Windows does not ship, or NULL if it does. */
const char *runtime_advice(const char *dll);

/* Whether it is part of the system or of a compiler, and so the same for every team. */
bool is_system_library(const char *name);

#endif
