/* UDP sockets, alike on Linux and Windows. */
#ifndef LAB_OS_UDP_H
#define LAB_OS_UDP_H

#include <stdint.h>

#include "text/error.h"

enum {
    LARGEST_DATAGRAM = 4096
};

typedef struct datagram {
    uint8_t bytes[LARGEST_DATAGRAM];
    size_t size;
} datagram;

typedef struct udp udp;

/* A socket that listens at an address, or else talks to it. NULL on failure. */
udp *udp_open(const char *host, const char *port, bool listen, error *problem);

/* Says that this talking socket's address is ours until the socket is closed. False if another
 * socket has said so, in this run of the program or another. */
bool udp_claim(udp *self);

int udp_port(const udp *self); /* Our own. */

/* False if nothing came in that time, or a signal did. */
bool udp_receive(udp *self, double seconds, datagram *in);

/* A listening socket answers the sender of its latest datagram. Loss is not reported. */
void udp_send(udp *self, const datagram *out);

void udp_close(udp *self); /* Takes NULL too. */

#endif
