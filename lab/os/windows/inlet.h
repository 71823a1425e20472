/* A pipe from another process that can be waited for, as an anonymous one cannot. */
#ifndef LAB_OS_WINDOWS_INLET_H
#define LAB_OS_WINDOWS_INLET_H

#include <stdbool.h>
#include <windows.h>

enum {
    PIPE_BYTES = 65536
};

typedef struct inlet {
    HANDLE pipe;
    OVERLAPPED reading; /* Wait for its event when nothing could be taken. */
    bool pending, ended;
    DWORD size, taken;
    char bytes[PIPE_BYTES];
} inlet;

/* Start from a zeroed inlet. Gives the end to write to, or NULL. */
HANDLE inlet_open(inlet *stream);

/* Takes what has arrived, without waiting. If nothing has, a read is pending or it has ended. */
size_t inlet_take(inlet *stream, void *buffer, size_t size);

void inlet_close(inlet *stream);

static inline HANDLE or_null(HANDLE handle)
{
    return handle == INVALID_HANDLE_VALUE ? NULL : handle; /* NOLINT(performance-no-int-to-ptr) */
}

static inline void close_handle(HANDLE handle)
{
    if (handle)
        CloseHandle(handle);
}

#endif
