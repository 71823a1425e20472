/* A team that runs in a runner process, where it cannot take the host down. */
#include <string.h>

#include "players/launch.h"
#include "players/library.h"
#include "players/transport.h"
#include "text/text.h"

#define RUNNER_SECONDS 30.0 /* For the runner itself to start, which takes Wine a while. */
#define LEAST_LOADING_SECONDS 1.0

enum {
    FLOOD_BYTES = 1 << 20
};

typedef struct inbox {
    size_t held;
    union {
        reply first;
        char bytes[2 * sizeof(reply)];
    };
} inbox;

/* Printing is how Python teams are written, and costs them little. */
static void take_output(player *self)
{
    printed_collect(&self->output, self->process);
    if (self->output.total > FLOOD_BYTES && self->team->kind == MODULE_TEAM)
        report_incident(self, INCIDENT_OUTPUT, "printed more than 1 MB");
}

/* Waits until the inbox holds that many bytes. */
static bool fill_inbox(player *self, size_t size, countdown *timer, double seconds)
{
    inbox *in = self->channel;
    error end;
    for (bool alive = true, waited = false; in->held < size; waited = true) {
        in->held +=
            process_take(self->process, REPLIES, in->bytes + in->held, sizeof in->bytes - in->held);
        if (in->held >= size)
            break;
        if (waited)
            take_output(self);
        if (!alive)
            return FAULT(self, "%s", end.text);
        if (!has_time(timer))
            return FAULT(self, "hung: no answer within %g s", seconds);
        alive = process_wait(self->process, lesser(timer->left + 0.001, LONGEST_WAIT), &end);
    }
    return true;
}

static bool await_reply(player *self, double seconds)
{
    inbox *in = self->channel;
    reply *answer = &self->answer;
    countdown timer = {seconds, seconds_now()};
    while (!has_faulted(&self->incidents) && fill_inbox(self, REPLY_HEADER_SIZE, &timer, seconds)) {
        size_t size = (size_t)in->first.size;
        if (size < REPLY_HEADER_SIZE || size > sizeof(reply))
            return FAULT(self, "wrote over its connection to the host");
        if (!fill_inbox(self, size, &timer, seconds))
            break;
        memcpy(answer, in->bytes, size);
        in->held -= size;
        memmove(in->bytes, in->bytes + size, in->held);
        if (answer->status == ANSWERED)
            return true;
        report_incident(self, answer->status == NOTICED ? INCIDENT_DIALOG : INCIDENT_FAULT,
                        "%.300s", answer->cause);
        if (!has_time(&timer))
            FAULT(self, "hung: it opens one message box after another");
    }
    take_output(self);
    return false;
}

bool ask_child(player *self, const void *message, size_t size)
{
    process_send(self->process, message, size);
    if (!await_reply(self, self->hosting.timeout))
        return false;
    if (self->output.shown)
        take_output(self);
    if (!self->incidents.first[INCIDENT_FILES].happened && process_wrote_files(self->process))
        report_incident(self, INCIDENT_FILES,
                        "wrote a file in its working folder, which is temporary");
    return true;
}

static bool exchange(player *self, const request *asked)
{
    return ask_child(self, asked, sizeof *asked);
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

bool await_loading(player *self, double seconds, error *problem)
{
    self->channel = allocate(1, sizeof(inbox));
    self->exchange = exchange;
    bool started = await_reply(self, greater(RUNNER_SECONDS, seconds));
    if (started && await_reply(self, greater(LEAST_LOADING_SECONDS, seconds)))
        return true;

    incident *fault = &self->incidents.first[INCIDENT_FAULT];
    char *more = fault->cause + strlen(fault->cause);
    size_t room = sizeof fault->cause - strlen(fault->cause);
    if (self->answer.status != FAULTED) {
        if (started)
            snprintf(more, room, " while it was being loaded");
        return started || fail_to_start(self, problem);
    }
    const char *missing = after_prefix(fault->cause, MISSING_DLL);
    if (missing && runtime_advice(missing))
        snprintf(more, room, "; %s", runtime_advice(missing));
    return self->team->kind != MODULE_TEAM || self->hosting.forgiving ||
           FAIL(problem, "%s", fault->cause);
}

bool connect_child(player *self, error *problem)
{
    return make_scratch(self, problem) && launch_runner(self, problem) &&
           await_loading(self, self->hosting.timeout, problem);
}
