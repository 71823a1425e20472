#include "compression.h"

#define ZLIB_CONST
#include <zlib.h>

static z_stream stream_between(const char *from, size_t size, char *to, size_t room)
{
    return (z_stream){.next_in = (const Bytef *)from,
                      .avail_in = (uInt)size,
                      .next_out = (Bytef *)to,
                      .avail_out = (uInt)room};
}

size_t rcss_deflate(const char *from, size_t size, char *to, size_t room, int level)
{
    z_stream stream = stream_between(from, size, to, room);
    if (deflateInit(&stream, level) == Z_OK) {
        deflate(&stream, Z_SYNC_FLUSH);
        deflateEnd(&stream);
    }
    return room - stream.avail_out;
}

size_t rcss_inflate(const char *from, size_t size, char *to, size_t room)
{
    z_stream stream = stream_between(from, size, to, room);
    if (inflateInit(&stream) == Z_OK) {
        inflate(&stream, Z_SYNC_FLUSH);
        inflateEnd(&stream);
    }
    return room - stream.avail_out;
}
