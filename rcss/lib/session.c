#include <stdio.h>
#include <stdlib.h>

#include "client.h"

#define USUAL_TIMEOUT 5.0
#define SHARE_OF_CYCLE_FOR_SIGHT 0.3

enum {
    OLDEST_VERSION = 3,
    NEWEST_VERSION = 19
};

rcss_client *rcss_open(const char *host, int port)
{
    rcss_client *client = calloc(1, sizeof *client);
    if (!client)
        return NULL;
    client->line = (channel){.port = port, .socket = -1, .left_at = -INFINITY};
    snprintf(client->line.host, sizeof client->line.host, "%s", host ? host : "localhost");
    rcss_tracker_start(&client->world, "", 0);
    client->timeout = USUAL_TIMEOUT;
    client->parser = rcss_parser_new();
    client->sight_parser = rcss_parser_new();
    if (client->parser && client->sight_parser)
        return client;
    rcss_close(client);
    return NULL;
}

void rcss_close(rcss_client *client)
{
    if (!client)
        return;
    if (client->joined)
        rcss_bye(client);
    rcss_channel_close(&client->line);
    rcss_parser_free(client->parser);
    rcss_parser_free(client->sight_parser);
    free(client);
}

const char *rcss_error(const rcss_client *client)
{
    return client->line.error;
}

const rcss_state *rcss_state_of(const rcss_client *client)
{
    return &client->world.state;
}

int rcss_socket(const rcss_client *client)
{
    return client->line.socket;
}

void rcss_on_message(rcss_client *client,
                     void (*listener)(const rcss_message *message, void *context), void *context)
{
    client->listener = listener;
    client->context = context;
}

rcss_status rcss_set_timeout(rcss_client *client, double seconds)
{
    if (!(seconds > 0 && seconds <= LONGEST_TIMEOUT))
        return rcss_fail(&client->line, RCSS_BAD_CALL,
                         "a time-out must be above 0 and at most %g seconds", LONGEST_TIMEOUT);
    client->timeout = seconds;
    return RCSS_OK;
}

static void absorb(rcss_client *client, const rcss_message *message)
{
    if (rcss_tracker_update(&client->world, message)) {
        client->sent = (command_count){0};
        client->cycle_began = rcss_now();
    }
    if (message->see) {
        rcss_parser *spare = client->sight_parser;
        client->sight_parser = client->parser;
        client->parser = spare;
    } else if (message->welcome) {
        client->joined = true;
    } else if (message->kind == RCSS_MSG_THINK) {
        client->synchronous = client->owes_done = true;
    } else if (message->kind == RCSS_MSG_SERVER_PARAM) {
        client->synchronous |= rcss_parameter(client, "synch_mode", 0) != 0;
    } else if (message->kind == RCSS_MSG_ERROR) {
        rcss_fail(&client->line, RCSS_REFUSED, "%.200s (the server said: %.100s)",
                  message->notice->explanation, message->notice->words);
    }
    if (client->listener)
        client->listener(message, client->context);
}

rcss_status rcss_receive_until(rcss_client *client, double deadline, const rcss_message **out)
{
    *out = NULL;
    rcss_status status = rcss_channel_receive(&client->line, deadline);
    if (status != RCSS_OK)
        return status;
    *out = rcss_parse(client->parser, client->line.text, client->line.length);
    if (!*out)
        return rcss_fail(&client->line, RCSS_BAD_MESSAGE, "cannot read the server's '%.24s': %s",
                         client->line.text, rcss_parser_error(client->parser));
    absorb(client, *out);
    return RCSS_OK;
}

rcss_status rcss_fail_on_silence(rcss_client *client, const char *awaited, double seconds)
{
    return rcss_fail(&client->line, RCSS_TIMEOUT,
                     "no %s came from %s:%d within %g s; is the server running?", awaited,
                     client->line.host, client->line.port, seconds);
}

rcss_status rcss_receive(rcss_client *client, double seconds, const rcss_message **out)
{
    *out = NULL;
    rcss_status status = rcss_require_joined(client);
    seconds = ss_clamp(seconds, 0, LONGEST_TIMEOUT);
    if (status == RCSS_OK)
        status = rcss_receive_until(client, rcss_now() + seconds, out);
    return status == RCSS_TIMEOUT ? rcss_fail_on_silence(client, "message", seconds) : status;
}

rcss_status rcss_begin_session(rcss_client *client, const char *team, int number)
{
    rcss_tracker_start(&client->world, team, number);
    client->joined = client->synchronous = client->owes_done = false;
    client->sent = (command_count){0};
    client->cycle_given = 0;
    return rcss_channel_open(&client->line);
}

/* Asks once only: if it was the answer that got lost, asking again would take a second place. */
static rcss_status join(rcss_client *client, const char *request, const char *team, int number)
{
    if (client->joined)
        return rcss_fail(&client->line, RCSS_BAD_CALL,
                         "the player is on the pitch already; call rcss_bye first");
    if (!*team || strlen(team) > LONGEST_TEAM_NAME || team[strspn(team, LETTERS_AND_DIGITS "-_")])
        return rcss_fail(&client->line, RCSS_BAD_CALL, "'%.40s' will not do: %s", team,
                         rcss_explain("illegal_teamname"));
    rcss_status status = rcss_begin_session(client, team, number);
    if (status == RCSS_OK)
        status = rcss_channel_send(&client->line, request);
    double deadline = rcss_now() + client->timeout;
    while (status == RCSS_OK && !client->joined) {
        const rcss_message *message;
        status =
            rcss_now() < deadline ? rcss_receive_until(client, deadline, &message) : RCSS_TIMEOUT;
        if (status == RCSS_OK && message->kind == RCSS_MSG_ERROR)
            return RCSS_REFUSED;
    }
    return status == RCSS_TIMEOUT ? rcss_fail_on_silence(client, "answer", client->timeout)
                                  : status;
}

rcss_status rcss_init(rcss_client *client, const char *team, int version, bool goalie)
{
    if (version < OLDEST_VERSION || version > NEWEST_VERSION)
        return rcss_fail(&client->line, RCSS_BAD_CALL,
                         "the protocol version must be from %d to %d, not %d", OLDEST_VERSION,
                         NEWEST_VERSION, version);
    char request[80];
    team = team ? team : "";
    snprintf(request, sizeof request, "(init %.15s (version %d)%s)", team, version,
             goalie ? " (goalie)" : "");
    return join(client, request, team, 0);
}

rcss_status rcss_reconnect(rcss_client *client, const char *team, int number)
{
    if (number < 1 || number > TEAM_SIZE)
        return rcss_fail(&client->line, RCSS_BAD_CALL, "a player's number is from 1 to %d, not %d",
                         TEAM_SIZE, number);
    char request[80];
    team = team ? team : "";
    snprintf(request, sizeof request, "(reconnect %.15s %d)", team, number);
    return join(client, request, team, number);
}

/* When to stop waiting for more and act; INFINITY while there is no cycle to act in. */
static double time_to_act(const rcss_client *client)
{
    const tracker *world = &client->world;
    if (world->cycles == client->cycle_given || (client->synchronous && !client->owes_done))
        return INFINITY;
    if (client->owes_done || world->state.see_age == 0)
        return 0;
    return client->cycle_began + SHARE_OF_CYCLE_FOR_SIGHT * world->laws.seconds_per_cycle;
}

rcss_status rcss_next_cycle(rcss_client *client)
{
    rcss_status status = rcss_require_joined(client);
    double deadline = rcss_now() + client->timeout;
    while (status == RCSS_OK || status == RCSS_BAD_MESSAGE) {
        /* This also answers a think whose sense_body was lost, or was acted on before it. */
        if (client->world.cycles == client->cycle_given && (status = rcss_done(client)) != RCSS_OK)
            return status;
        const rcss_message *message;
        double due = time_to_act(client);
        status = rcss_now() < deadline ? rcss_receive_until(client, fmin(due, deadline), &message)
                                       : RCSS_TIMEOUT;
        if (status == RCSS_TIMEOUT && isinf(due))
            return rcss_fail_on_silence(client, "new cycle", client->timeout);
    }
    if (status != RCSS_TIMEOUT)
        return status;
    client->cycle_given = client->world.cycles;
    return RCSS_OK;
}
