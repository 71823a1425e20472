/* A scripted server on loopback, with one client. A datagram there arrives before send returns. */
#ifndef TESTS_RCSS_PEER_H
#define TESTS_RCSS_PEER_H

#include <netinet/in.h>
#include <pthread.h>
#include <unistd.h>

#include "common.h"

typedef struct peer {
    int door, own; /* Where players join, and the player's own port. */
    struct sockaddr_in player;
    const char *answer;
    char request[100];
    rcss_client *client;
    const rcss_state *me;
} peer;

static inline int loopback_socket(void)
{
    int made = socket(AF_INET, SOCK_DGRAM, 0);
    struct sockaddr_in any = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    ck_assert_int_eq(bind(made, (struct sockaddr *)&any, sizeof any), 0);
    return made;
}

static inline int port_of(int bound)
{
    struct sockaddr_in address = {0};
    getsockname(bound, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    return ntohs(address.sin_port);
}

static inline void send_bytes(const peer *self, int from, const char *bytes, size_t size)
{
    sendto(from, bytes, size, 0, (const struct sockaddr *)&self->player, sizeof self->player);
}

static inline void tell(const peer *self, const char *text)
{
    send_bytes(self, self->own, text, strlen(text) + 1);
}

static inline void expect(const peer *self, const char *command)
{
    char text[LONGEST_MESSAGE] = "";
    ssize_t size = recv(self->own, text, sizeof text - 1, 0);
    ck_assert_int_eq(size, (ssize_t)strlen(text) + 1);
    ck_assert_str_eq(text, command);
}

static inline void expect_nothing(const peer *self)
{
    ck_assert_int_eq(recv(self->own, (char[1]){0}, 1, MSG_DONTWAIT), -1);
}

static inline void *answer_request(void *context)
{
    peer *self = context;
    recvfrom(self->door, self->request, sizeof self->request - 1, 0,
             (struct sockaddr *)&self->player, &(socklen_t){sizeof self->player});
    send_bytes(self, strstr(self->answer, "error") ? self->door : self->own, self->answer,
               strlen(self->answer) + 1);
    return NULL;
}

static inline peer open_peer(void)
{
    peer self = {loopback_socket(), loopback_socket()};
    self.client = rcss_open("127.0.0.1", port_of(self.door));
    self.me = rcss_state_of(self.client);
    rcss_set_timeout(self.client, 60);
    return self;
}

/* With init if the number is 0, else with reconnect. */
static inline rcss_status join_peer(peer *self, int number, const char *answer)
{
    pthread_t thread;
    self->answer = answer;
    pthread_create(&thread, NULL, answer_request, self);
    rcss_status status = number ? rcss_reconnect(self->client, self->me->team, number)
                                : rcss_init(self->client, "Us", 19, true);
    pthread_join(thread, NULL);
    return status;
}

static inline peer joined_peer(void)
{
    peer self = open_peer();
    ck_assert_int_eq(join_peer(&self, 0, "(init l 2 play_on)"), RCSS_OK);
    return self;
}

static inline const rcss_message *deliver(const peer *self, const char *text)
{
    const rcss_message *message;
    tell(self, text);
    ck_assert_int_eq(rcss_receive(self->client, 60, &message), RCSS_OK);
    return message;
}

static inline void close_peer(const peer *self)
{
    rcss_close(self->client);
    close(self->door);
    close(self->own);
}

#endif
