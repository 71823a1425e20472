#include "os/windows/inlet.h"

#include <string.h>

#include "os/system.h"
#include "text/hash.h"

HANDLE inlet_open(inlet *stream)
{
    uint64_t tag = 0;
    char name[64];
    random_bytes(&tag, sizeof tag);
    snprintf(name, sizeof name, "\\\\.\\pipe\\simurosot-%s", show_hash(tag).text);
    stream->reading.hEvent = CreateEventA(NULL, TRUE, FALSE, NULL);
    stream->pipe = or_null(CreateNamedPipeA(
        name, PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, 0, PIPE_BYTES, 0, NULL));
    return stream->pipe ? or_null(CreateFileA(name, GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, NULL,
                                              OPEN_EXISTING, 0, NULL))
                        : NULL;
}

size_t inlet_take(inlet *stream, void *buffer, size_t size)
{
    while (stream->taken == stream->size && !stream->ended) {
        if (!stream->pending) {
            stream->pending =
                ReadFile(stream->pipe, stream->bytes, PIPE_BYTES, NULL, &stream->reading) ||
                GetLastError() == ERROR_IO_PENDING;
            stream->ended = !stream->pending;
        } else if (HasOverlappedIoCompleted(&stream->reading)) {
            stream->pending = false;
            stream->size = stream->taken = 0;
            stream->ended =
                !GetOverlappedResult(stream->pipe, &stream->reading, &stream->size, FALSE);
        } else {
            break;
        }
    }
    size = min(size, stream->size - stream->taken);
    memcpy(buffer, stream->bytes + stream->taken, size);
    stream->taken += size;
    return size;
}

void inlet_close(inlet *stream)
{
    /* Windows writes to the buffer until the read has really ended. */
    if (stream->pending) {
        CancelIoEx(stream->pipe, &stream->reading);
        GetOverlappedResult(stream->pipe, &stream->reading, &stream->size, TRUE);
    }
    close_handle(stream->pipe);
    close_handle(stream->reading.hEvent);
}
