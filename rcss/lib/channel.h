/* Datagrams to and from a server, which answers a new player from a port of its own. */
#ifndef SS_RCSS_CHANNEL_H
#define SS_RCSS_CHANNEL_H

#include <netinet/in.h>

#include "protocol.h"

typedef struct channel {
    char host[256];
    int port;
    int socket;
    struct sockaddr_in door, peer; /* Where players join, and where commands go. */
    bool switched;
    int compression; /* The zlib level, or -1. */
    double left_at;
    /* A datagram that fills this is too long. */
    char text[LONGEST_MESSAGE + 2];
    size_t length;
    char error[ERROR_SIZE];
} channel;

/* Seconds from some fixed moment. */
double rcss_now(void);

/* Takes a fresh socket, so that nothing of an earlier session can arrive. */
rcss_status rcss_channel_open(channel *line);
void rcss_channel_close(channel *line);

rcss_status rcss_channel_send(channel *line, const char *text);

/* Leaves the datagram in `text`, without its NUL. */
rcss_status rcss_channel_receive(channel *line, double deadline);

/* Deflates at a level, or inflates. Gives the bytes written, which stop at the room or an error. */
#define INFLATE (-1)
size_t rcss_zlib(int level, const char *from, size_t size, char *to, size_t room);

/* Sets the error, with control characters made harmless, and gives the status back. */
FORMAT_AT(3) rcss_status rcss_fail(channel *line, rcss_status status, const char *format, ...);

/* Replaces whatever is not printable ASCII. */
void rcss_make_plain(char *text);

#endif
