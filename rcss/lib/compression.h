/* After (compression LEVEL), each datagram is a zlib stream that is flushed but not finished. */
#ifndef SS_RCSS_COMPRESSION_H
#define SS_RCSS_COMPRESSION_H

#include <stddef.h>

/* Each gives the number of bytes that it wrote, which stops at the room or at an error. */
size_t rcss_deflate(const char *from, size_t size, char *to, size_t room, int level);
size_t rcss_inflate(const char *from, size_t size, char *to, size_t room);

#endif
