/* A module that runs in a runner process, where it cannot take the host down. */
#include <stdlib.h>
#include <string.h>

#include "os/child.h"
#include "os/system.h"
#include "os/text.h"
#include "players/exports.h"
#include "players/player.h"

#define LOADING_SECONDS 30.0

enum {
    FLOOD_BYTES = 1 << 20
};

typedef struct remote {
    child *process;
    size_t printed;
    size_t held;
    char inbox[sizeof(reply) + 65536];
} remote;

static void take_output(player *self, const char *text, size_t size)
{
    remote *channel = self->channel;
    if (self->hosting.show_output)
        fwrite(text, 1, size, stderr);
    channel->printed += size;
    if (channel->printed > FLOOD_BYTES)
        report_incident(self, INCIDENT_OUTPUT, "printed more than 1 MB");
}

/* The size of the first reply in the inbox: 0 if it is not whole yet, -1 if it is no reply. */
static int32_t whole_reply(const remote *channel)
{
    int32_t size;
    if (channel->held < REPLY_HEADER_SIZE)
        return 0;
    memcpy(&size, channel->inbox, sizeof size);
    if (size < (int32_t)REPLY_HEADER_SIZE || size > (int32_t)sizeof(reply))
        return -1;
    return channel->held >= (size_t)size ? size : 0;
}

static bool read_more(player *self, double deadline, double seconds)
{
    remote *channel = self->channel;
    char *space = channel->inbox + channel->held;
    size_t size = sizeof channel->inbox - channel->held;
    char cause[200];
    switch (child_receive(channel->process, deadline, space, &size)) {
    case CHILD_DATA:
        channel->held += size;
        return true;
    case CHILD_PRINTED:
        take_output(self, space, size);
        return true;
    case CHILD_ENDED:
        child_describe_end(channel->process, cause, sizeof cause);
        report_incident(self, INCIDENT_FAULT, "%s", cause);
        return false;
    default:
        report_incident(self, INCIDENT_FAULT, "hung: no answer within %g s", seconds);
        return false;
    }
}

static bool await_reply(player *self, double seconds)
{
    remote *channel = self->channel;
    reply *answer = &self->answer;
    double deadline = seconds_now() + seconds;
    for (;;) {
        int32_t size = whole_reply(channel);
        if (size < 0) {
            report_incident(self, INCIDENT_FAULT, "wrote over its connection to the host");
            return false;
        }
        if (size == 0) {
            if (!read_more(self, deadline, seconds))
                return false;
            continue;
        }
        memcpy(answer, channel->inbox, (size_t)size);
        channel->held -= (size_t)size;
        memmove(channel->inbox, channel->inbox + size, channel->held);
        if (answer->status == ANSWERED)
            return true;
        report_incident(self, answer->status == NOTICED ? INCIDENT_DIALOG : INCIDENT_FAULT,
                        "%.300s", answer->cause);
        if (answer->status == NOTICED && seconds_now() > deadline)
            report_incident(self, INCIDENT_FAULT, "hung: it opens one message box after another");
        if (has_faulted(&self->incidents))
            return false;
    }
}

static bool exchange(player *self, const request *asked)
{
    remote *channel = self->channel;
    child_send(channel->process, asked, sizeof *asked);
    /* On a shared core the runner usually answers within one turn, which saves a poll. */
    if (!self->hosting.show_output)
        channel->held += child_glance(channel->process, channel->inbox + channel->held,
                                      sizeof channel->inbox - channel->held);
    if (!await_reply(self, self->hosting.timeout))
        return false;
    if (!self->incidents.first[INCIDENT_FILES].happened && child_wrote_files(channel->process))
        report_incident(self, INCIDENT_FILES,
                        "wrote a file in its working folder, which is temporary");
    return true;
}

static void disconnect(player *self)
{
    remote *channel = self->channel;
    char rest[4096];
    size_t size = sizeof rest;
    for (int i = 0; self->hosting.show_output && i < 16; i++, size = sizeof rest)
        if (child_receive(channel->process, seconds_now() + 0.001, rest, &size) == CHILD_PRINTED)
            take_output(self, rest, size);
    child_stop(channel->process);
    free(channel);
}

bool connect_child(player *self, error *problem)
{
    const team_spec *team = self->team;
    child *process =
        child_start(&(runner_job){team->path, team->architecture, team->imports}, problem);
    if (!process)
        return false;
    remote *channel = allocate(1, sizeof *channel);
    channel->process = process;
    self->channel = channel;
    self->exchange = exchange;
    self->disconnect = disconnect;
    if (await_reply(self, greater(LOADING_SECONDS, self->hosting.timeout)))
        return true;

    const char *cause = self->incidents.first[INCIDENT_FAULT].cause;
    for (char **import = team->imports; *import; import++)
        if (ends_with(cause, *import) && runtime_advice(*import))
            return FAIL(problem, "%s; %s", cause, runtime_advice(*import));
    return FAIL(problem, "%s", cause);
}
