/* A team that runs in a runner process, where it cannot take the host down. */
#include <stdlib.h>
#include <string.h>

#include "os/system.h"
#include "players/exports.h"
#include "players/transport.h"
#include "text/text.h"

#define RUNNER_SECONDS 30.0 /* For the runner itself to start, which takes Wine a while. */
#define LEAST_LOADING_SECONDS 1.0

enum {
    FLOOD_BYTES = 1 << 20
};

typedef struct remote {
    child *process;
    size_t held;
    char inbox[sizeof(reply) + 65536];
} remote;

/* Printing is how Python teams are written, and costs them little. */
static void take_output(player *self, const char *text, size_t size)
{
    printed_add(&self->output, text, size);
    if (self->output.total > FLOOD_BYTES && self->team->kind == MODULE_TEAM)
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

static bool read_more(player *self, countdown *timer, double seconds)
{
    remote *channel = self->channel;
    char *space = channel->inbox + channel->held;
    size_t size = sizeof channel->inbox - channel->held;
    char cause[200];
    switch (child_receive(channel->process, timer, space, &size)) {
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

static bool read_reply(player *self, double seconds)
{
    remote *channel = self->channel;
    reply *answer = &self->answer;
    countdown timer = countdown_from(seconds);
    for (;;) {
        int32_t size = whole_reply(channel);
        if (size < 0) {
            report_incident(self, INCIDENT_FAULT, "wrote over its connection to the host");
            return false;
        }
        if (size == 0) {
            if (!read_more(self, &timer, seconds))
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
        if (answer->status == NOTICED && seconds_left(&timer) < 0)
            report_incident(self, INCIDENT_FAULT, "hung: it opens one message box after another");
        if (has_faulted(&self->incidents))
            return false;
    }
}

static bool await_reply(player *self, double seconds)
{
    if (read_reply(self, seconds))
        return true;
    printed_collect(&self->output, ((remote *)self->channel)->process);
    return false;
}

bool ask_child(player *self, const void *message, size_t size)
{
    remote *channel = self->channel;
    child_send(channel->process, message, size);
    /* On a shared core the runner usually answers within one turn, which saves a poll. */
    channel->held += child_glance(channel->process, channel->inbox + channel->held,
                                  sizeof channel->inbox - channel->held);
    if (!await_reply(self, self->hosting.timeout))
        return false;
    if (self->output.shown)
        printed_collect(&self->output, channel->process);
    if (!self->incidents.first[INCIDENT_FILES].happened && child_wrote_files(channel->process))
        report_incident(self, INCIDENT_FILES,
                        "wrote a file in its working folder, which is temporary");
    return true;
}

static bool exchange(player *self, const request *asked)
{
    return ask_child(self, asked, sizeof *asked);
}

/* Python saves open files only after it has taken all of a team's objects apart. */
static void disconnect(player *self)
{
    remote *channel = self->channel;
    bool slow_to_end = self->team->kind == PYTHON_TEAM && !has_faulted(&self->incidents);
    printed_collect(&self->output, channel->process);
    child_stop(channel->process, slow_to_end ? self->hosting.timeout : 0.1);
    free(channel);
}

static void add_runtime_advice(const team_spec *team, incident *fault)
{
    size_t length = strlen(fault->cause);
    for (char **import = team->imports; import && *import; import++)
        if (ends_with(fault->cause, *import) && runtime_advice(*import))
            snprintf(fault->cause + length, sizeof fault->cause - length, "; %s",
                     runtime_advice(*import));
}

/* It is Python or Wine that has failed, so what that printed is all that can help. */
static bool fail_to_start(const player *self, error *problem)
{
    char said[400];
    printed_last_lines(&self->output, said, sizeof said);
    for (char *at = said; (at = strchr(at, '\n'));)
        *at = at[1] ? ' ' : '\0';
    return FAIL(problem, "%s%s%s", self->incidents.first[INCIDENT_FAULT].cause,
                *said ? " before the team was loaded: " : "", said);
}

bool await_loading(player *self, child *runner, double seconds, error *problem)
{
    remote *channel = allocate(1, sizeof *channel);
    channel->process = runner;
    self->channel = channel;
    self->exchange = exchange;
    self->disconnect = disconnect;
    bool started = await_reply(self, greater(RUNNER_SECONDS, seconds));
    if (started && await_reply(self, greater(LEAST_LOADING_SECONDS, seconds)))
        return true;

    incident *fault = &self->incidents.first[INCIDENT_FAULT];
    bool refused = self->answer.status == FAULTED;
    add_runtime_advice(self->team, fault);
    if (!started && !refused)
        return fail_to_start(self, problem);
    if (refused && self->team->kind == MODULE_TEAM && !self->hosting.forgiving)
        return FAIL(problem, "%s", fault->cause);
    size_t length = strlen(fault->cause);
    if (!refused)
        snprintf(fault->cause + length, sizeof fault->cause - length, " while it was being loaded");
    return true;
}

bool connect_child(player *self, error *problem)
{
    const team_spec *team = self->team;
    child *process =
        child_start(&(runner_job){self->path, team->architecture, team->imports}, problem);
    return process && await_loading(self, process, self->hosting.timeout, problem);
}
