#include "talk.h"

#include <poll.h>
#include <stdlib.h>

#define LAST_WAIT 2.0

enum {
    MOMENT_MILLISECONDS = 50
};

rcss_status talk_send(talk *self, const char *line)
{
    rcss_status status = RCSS_OK;
    if (!self->client->joined) {
        char team[LONGEST_TEAM_NAME + 1] = "", number[3] = "";
        (void)sscanf(line, " ( %*s %15[^ ()] %2[0-9]", team, number);
        self->awaiting = true;
        self->last_heard = rcss_now();
        status = rcss_begin_session(self->client, team, (int)strtol(number, NULL, 10));
    }
    if (status == RCSS_OK)
        status = rcss_transmit(self->client, line);
    self->awaiting &= status == RCSS_OK;
    self->client->joined &= status != RCSS_NO_SERVER;
    return status;
}

static void take_answer(talk *self, const rcss_message *message)
{
    if (!self->awaiting)
        return;
    self->awaiting = false;
    self->refused = message && message->kind == RCSS_MSG_ERROR;
    self->client->joined |= !self->refused && self->client->line.switched;
}

rcss_status talk_receive(talk *self, const rcss_message **message)
{
    rcss_client *client = self->client;
    *message = NULL;
    if (client->line.socket < 0)
        return RCSS_OK;
    rcss_status status = rcss_receive_until(client, 0, message);
    if (status == RCSS_OK || status == RCSS_BAD_MESSAGE) {
        self->last_heard = rcss_now();
        take_answer(self, *message);
        return status;
    }
    if (status != RCSS_NO_SERVER) {
        /* A coach hears nothing unless it asks, but a player hears something in every cycle. */
        bool expecting = self->awaiting || (client->joined && client->world.cycles > 0);
        if (!expecting || rcss_now() < self->last_heard + client->timeout)
            return RCSS_OK;
        status =
            rcss_fail_on_silence(client, self->awaiting ? "answer" : "message", client->timeout);
    }
    bool mattered = self->awaiting || client->joined;
    self->awaiting = false;
    talk_leave(self);
    return mattered ? status : RCSS_OK;
}

bool talk_wait(const talk *self, int input)
{
    struct pollfd sources[] = {{input, POLLIN}, {self->client->line.socket, POLLIN}};
    return poll(sources, 2, MOMENT_MILLISECONDS) > 0 && sources[0].revents;
}

void talk_leave(talk *self)
{
    /* An init that is on its way will put a player on the pitch. */
    const rcss_message *message;
    double deadline = self->last_heard + fmin(self->client->timeout, LAST_WAIT);
    if (self->awaiting && rcss_receive_until(self->client, deadline, &message) == RCSS_OK)
        take_answer(self, message);
    /* A copy, so that a failure here does not replace the error that led to it. */
    channel line = self->client->line;
    if (self->client->joined)
        rcss_channel_send(&line, "(bye)");
    rcss_channel_close(&self->client->line);
    self->awaiting = self->client->joined = false;
}
