/* A session in which the user writes every command, even init. */
#ifndef RCSS_CLIENT_TALK_H
#define RCSS_CLIENT_TALK_H

#include "rcss/program.h"

typedef struct talk {
    rcss_client *client; /* Here a coach counts as joined too. */
    bool awaiting; /* The answer to a first command. Until it comes, others have nowhere to go. */
    bool refused;  /* The last such answer was an error. */
    double last_heard;
} talk;

/* Sends a line as it is. Outside a session, it starts one. */
rcss_status talk_send(talk *self, const char *line);

/* Takes a datagram if one is there, or gives RCSS_OK and no message. A long silence is a failure,
 * and any failure but RCSS_BAD_MESSAGE ends the session. */
rcss_status talk_receive(talk *self, const rcss_message **message);

/* Waits a moment for the server, or for a descriptor unless it is -1. Whether that one is ready. */
bool talk_wait(const talk *self, int input);

void talk_leave(talk *self);

/* The two faces of the client. Each gives the exit status. */
int run_relay(talk *self, double linger);
int run_console(talk *self);

#endif
