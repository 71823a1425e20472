/* The kinds of machine code that a module may hold. */
#ifndef LAB_OS_ARCHITECTURE_H
#define LAB_OS_ARCHITECTURE_H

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

static inline const char *architecture_name(architecture kind)
{
    static const char *const names[] = {"linux", "win32", "win64"};
    return names[kind];
}

#endif
