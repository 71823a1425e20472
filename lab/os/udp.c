#include "os/udp.h"

#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <ws2tcpip.h>

#define poll WSAPoll

static SOCKET new_socket(void)
{
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
    SOCKET made = socket(AF_INET, SOCK_DGRAM, 0);
    ioctlsocket(made, (long)FIONBIO, &(u_long){1});
    return made;
}

/* gai_strerror knows all of Winsock's codes. */
static const char *socket_cause(void)
{
    return gai_strerror(WSAGetLastError());
}

typedef HANDLE claim;

static claim take_name(const char *name)
{
    HANDLE made = CreateEventA(NULL, TRUE, FALSE, name);
    if (GetLastError() != ERROR_ALREADY_EXISTS)
        return made;
    CloseHandle(made);
    return NULL;
}

#define give_up_name CloseHandle
#else
#include <netdb.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "os/system.h"

#define closesocket close
#define socket_cause system_cause

typedef int SOCKET;

static SOCKET new_socket(void)
{
    return socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
}

typedef int claim; /* One more than a descriptor. */

/* An abstract socket's name goes with its process, so a killed run leaves no lock behind. */
static claim take_name(const char *name)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path + 1, sizeof address.sun_path - 1, "%s", name);
    int made = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (bind(made, (struct sockaddr *)&address, sizeof address) == 0)
        return made + 1;
    close(made);
    return 0;
}

static void give_up_name(claim held)
{
    close(held - 1);
}
#endif

struct udp {
    SOCKET socket;
    bool listening;
    struct sockaddr_in sender;
    claim claimed;
};

udp *udp_open(const char *host, const char *port, bool listen, error *problem)
{
    udp *self = allocate(1, sizeof *self);
    *self = (udp){.socket = new_socket(), .listening = listen};
    struct addrinfo *found;
    struct addrinfo wanted = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    int status = getaddrinfo(host, port, &wanted, &found);
    if (status != 0) {
        set_error(problem, "%s:%s: %s", host, port, gai_strerror(status));
    } else {
        socklen_t length = (socklen_t)found->ai_addrlen;
        status = listen ? bind(self->socket, found->ai_addr, length)
                        : connect(self->socket, found->ai_addr, length);
        if (status != 0)
            set_error(problem, "%s:%s: %s", host, port, socket_cause());
        freeaddrinfo(found);
    }
    if (status == 0)
        return self;
    udp_close(self);
    return NULL;
}

bool udp_claim(udp *self)
{
    struct sockaddr_in peer = {0};
    char name[64];
    getpeername(self->socket, (struct sockaddr *)&peer, &(socklen_t){sizeof peer});
    snprintf(name, sizeof name, "simurosot-server-%lx-%d", (unsigned long)peer.sin_addr.s_addr,
             ntohs(peer.sin_port));
    self->claimed = take_name(name);
    return self->claimed != 0;
}

int udp_port(const udp *self)
{
    struct sockaddr_in bound = {0};
    getsockname(self->socket, (struct sockaddr *)&bound, &(socklen_t){sizeof bound});
    return ntohs(bound.sin_port);
}

bool udp_receive(udp *self, double seconds, datagram *in)
{
    if (poll(&(struct pollfd){self->socket, POLLIN, 0}, 1, (int)(1000 * seconds) + 1) <= 0)
        return false;
    ssize_t size = recvfrom(self->socket, (char *)in->bytes, sizeof in->bytes, 0,
                            (struct sockaddr *)&self->sender, &(socklen_t){sizeof self->sender});
    in->size = size > 0 ? (size_t)size : 0;
    return size > 0;
}

void udp_send(udp *self, const datagram *out)
{
    sendto(self->socket, (const char *)out->bytes, (uint16_t)out->size, 0,
           self->listening ? (struct sockaddr *)&self->sender : NULL,
           self->listening ? sizeof self->sender : 0);
}

void udp_close(udp *self)
{
    if (self && self->claimed)
        give_up_name(self->claimed);
    if (self)
        closesocket(self->socket);
    free(self);
}
