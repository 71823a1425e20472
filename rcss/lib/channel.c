#include "channel.h"

#include <errno.h>
#include <netdb.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#define ZLIB_CONST
#include <zlib.h>

/* A server that reads a bye and the reconnect in one go lists the player twice. */
#define PAUSE_AFTER_BYE 0.2

double rcss_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static int milliseconds_until(double deadline)
{
    return (int)ss_clamp(ceil(1000 * (deadline - rcss_now())), 0, 1e9);
}

void rcss_make_plain(char *text)
{
    for (; *text; text++)
        if (*text < ' ' || *text > '~')
            *text = '?';
}

rcss_status rcss_fail(channel *line, rcss_status status, const char *format, ...)
{
    char text[sizeof line->error] = "";
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    rcss_make_plain(text);
    memcpy(line->error, text, sizeof text);
    return status;
}

void rcss_channel_close(channel *line)
{
    if (line->socket >= 0)
        close(line->socket);
    line->socket = -1;
}

static rcss_status fail_on_errno(channel *line)
{
    int cause = errno;
    /* Until the queue of network errors is empty, poll would go on reporting it. */
    while (recv(line->socket, NULL, 0, MSG_ERRQUEUE | MSG_DONTWAIT) >= 0)
        ;
    if (cause != ECONNREFUSED)
        return rcss_fail(line, RCSS_NO_SERVER, "cannot reach %s:%d: %s", line->host, line->port,
                         strerror(cause));
    return rcss_fail(line, RCSS_NO_SERVER,
                     line->switched ? "the server at %s:%d has stopped, or has dropped this player"
                                    : "no server is listening at %s:%d; is rcssserver running?",
                     line->host, line->port);
}

rcss_status rcss_channel_open(channel *line)
{
    rcss_channel_close(line);
    if (line->port < 1 || line->port > 65535)
        return rcss_fail(line, RCSS_BAD_CALL, "the port must be from 1 to 65535, not %d",
                         line->port);
    struct addrinfo wanted = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM}, *found;
    int failure = getaddrinfo(line->host, NULL, &wanted, &found);
    if (failure)
        return rcss_fail(line, RCSS_NO_SERVER, "cannot find the host '%s': %s", line->host,
                         gai_strerror(failure));
    memcpy(&line->door, found->ai_addr, sizeof line->door);
    freeaddrinfo(found);
    line->door.sin_port = htons((uint16_t)line->port);
    line->peer = line->door;
    line->switched = false;
    line->compression = -1;

    poll(NULL, 0, milliseconds_until(line->left_at + PAUSE_AFTER_BYE));
    line->socket = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    /* The socket cannot be connected before the port is known, so ask for refusals outright. */
    if (line->socket < 0 ||
        setsockopt(line->socket, IPPROTO_IP, IP_RECVERR, &(int){1}, sizeof(int)) != 0)
        return fail_on_errno(line);
    return RCSS_OK;
}

/* After (compression LEVEL), each datagram is a zlib stream that is flushed but not finished. */
size_t rcss_zlib(int level, const char *from, size_t size, char *to, size_t room)
{
    z_stream stream = {(const Bytef *)from, (uInt)size, .next_out = (Bytef *)to, (uInt)room};
    if (level == INFLATE && inflateInit(&stream) == Z_OK) {
        inflate(&stream, Z_SYNC_FLUSH);
        inflateEnd(&stream);
    } else if (level != INFLATE && deflateInit(&stream, level) == Z_OK) {
        deflate(&stream, Z_SYNC_FLUSH);
        deflateEnd(&stream);
    }
    return room - stream.avail_out;
}

rcss_status rcss_channel_send(channel *line, const char *text)
{
    size_t size = strlen(text) + 1;
    if (size >= LONGEST_MESSAGE)
        return rcss_fail(line, RCSS_BAD_CALL,
                         "the command is longer than the %d bytes that a server takes",
                         LONGEST_MESSAGE - 2);
    if (rcss_is_command(text, "bye"))
        line->left_at = rcss_now();
    char packed[2 * LONGEST_MESSAGE];
    if (line->compression >= 0) {
        size = rcss_zlib(line->compression, text, size, packed, sizeof packed);
        text = packed;
    }
    if (sendto(line->socket, text, size, 0, (struct sockaddr *)&line->peer, sizeof line->peer) < 0)
        return fail_on_errno(line);
    return RCSS_OK;
}

static bool same_place(const struct sockaddr_in *a, const struct sockaddr_in *b)
{
    return a->sin_addr.s_addr == b->sin_addr.s_addr && a->sin_port == b->sin_port;
}

/* The address may change with the port: a server at 127.0.1.1 answers from 127.0.0.1. */
static bool accept_sender(channel *line, const struct sockaddr_in *sender)
{
    if (line->switched)
        return same_place(sender, &line->peer) || same_place(sender, &line->door);
    if (sender->sin_port != line->door.sin_port) {
        line->peer = *sender;
        line->switched = true;
    }
    return true;
}

static rcss_status unpack(channel *line, const char *datagram, size_t size)
{
    static const char agreed[] = "(ok compression ";
    size_t room = sizeof line->text - 1;
    if (line->compression < 0)
        memcpy(line->text, datagram, size);
    else
        size = rcss_zlib(INFLATE, datagram, size, line->text, room);
    line->text[size] = '\0';
    line->length = strlen(line->text);
    if (size == room)
        return rcss_fail(line, RCSS_BAD_MESSAGE,
                         "the server sent a message longer than the protocol's %d bytes",
                         LONGEST_MESSAGE);
    if (begins(line->text, agreed))
        line->compression =
            (int)ss_clamp((double)strtol(line->text + strlen(agreed), NULL, 10), -1, 9);
    return RCSS_OK;
}

rcss_status rcss_channel_receive(channel *line, double deadline)
{
    do {
        struct pollfd input = {line->socket, POLLIN};
        int ready = poll(&input, 1, milliseconds_until(deadline));
        if (ready < 0 && errno == EINTR)
            return rcss_fail(line, RCSS_INTERRUPTED, "interrupted by a signal");
        if (ready == 0)
            continue;
        char datagram[sizeof line->text - 1];
        struct sockaddr_in sender = {0};
        ssize_t size = recvfrom(line->socket, datagram, sizeof datagram, MSG_DONTWAIT,
                                (struct sockaddr *)&sender, &(socklen_t){sizeof sender});
        if (size < 0 && errno != EAGAIN)
            return fail_on_errno(line);
        if (size >= 0 && accept_sender(line, &sender))
            return unpack(line, datagram, (size_t)size);
    } while (rcss_now() < deadline);
    return RCSS_TIMEOUT;
}
