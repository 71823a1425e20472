/* A team behind a V5RPC server, played as Simuro5v5 would play it. */
#include <stdlib.h>
#include <string.h>

#include "abi/v5/import.h"
#include "os/system.h"
#include "os/text.h"
#include "players/player.h"
#include "players/rpc_wire.h"

#define RESEND_SECONDS 0.05

typedef struct connection {
    udp *socket;
    uint64_t id[2];
    v5_field field;
    datagram received;
} connection;

static bool await_reply(connection *server, double until)
{
    datagram *in = &server->received;
    for (double left; (left = until - seconds_now()) > 0 && !interrupted();) {
        if (udp_receive(server->socket, left, in) && datagram_is_valid(in, true) &&
            memcmp(datagram_id(in), server->id, RPC_ID_SIZE) == 0)
            return true;
    }
    return false;
}

static bool transact(player *self, const Rpc__Call *call)
{
    connection *server = self->channel;
    datagram out;
    server->id[1]++;
    datagram_write(&out, (const uint8_t *)server->id, false, &call->base);
    double deadline = seconds_now() + self->hosting.timeout;
    while (seconds_now() < deadline && !interrupted()) {
        udp_send(server->socket, &out);
        if (await_reply(server, seconds_now() + RESEND_SECONDS))
            return true;
    }
    report_incident(self, INCIDENT_FAULT,
                    "timed out: no answer within %g s. Is its server running?",
                    self->hosting.timeout);
    return false;
}

static void *fetch(player *self, const Rpc__Call *call, const ProtobufCMessageDescriptor *type)
{
    if (!transact(self, call))
        return NULL;
    void *result = datagram_unpack(&((connection *)self->channel)->received, type);
    if (!result)
        report_incident(self, INCIDENT_FAULT, "sent a reply that is not a valid %s",
                        type->short_name);
    return result;
}

static bool send_event(void *team, int type, const v5_ruling *made)
{
    Rpc__Ruling ruling = RPC__RULING__INIT;
    Rpc__EventDetail detail = RPC__EVENT_DETAIL__INIT;
    Rpc__EventCall event = RPC__EVENT_CALL__INIT;
    Rpc__Call call = RPC__CALL__INIT;
    if (made) {
        ruling.type = made->type;
        ruling.actor = made->actor;
        ruling.reason = (ProtobufCBinaryData){strlen(made->reason), (uint8_t *)made->reason};
        detail.ruling = &ruling;
    }
    event.type = type;
    event.detail = &detail;
    call.method_case = RPC__CALL__METHOD_EVENT;
    call.event = &event;
    return transact(team, &call);
}

static bool ask_name(void *team, team_info *info)
{
    Rpc__InfoCall version = RPC__INFO_CALL__INIT;
    Rpc__Call call = RPC__CALL__INIT;
    version.version = RPC_VERSION;
    call.method_case = RPC__CALL__METHOD_INFO;
    call.info = &version;
    Rpc__InfoResult *result = fetch(team, &call, &rpc__info_result__descriptor);
    if (!result)
        return false;
    *info = (team_info){.name_encoding = "UTF-8"};
    snprintf(info->name, sizeof info->name - 1, "%s", result->info ? result->info->name : "");
    rpc__info_result__free_unpacked(result, NULL);
    return true;
}

static void *send_field(player *self, const v5_field *field, Rpc__Call__MethodCase method,
                        const ProtobufCMessageDescriptor *type)
{
    field_message message;
    field_to_message(field, &message);
    Rpc__FieldCall argument = RPC__FIELD_CALL__INIT;
    Rpc__Call call = RPC__CALL__INIT;
    argument.field = &message.field;
    call.method_case = method;
    call.instruction = &argument;
    return fetch(self, &call, type);
}

/* The real host fails on a shorter list, and ignores the rest of a longer one. */
static bool covers_team(player *self, size_t count, const char *what)
{
    if (count < SS_TEAM_SIZE)
        report_incident(self, INCIDENT_FAULT, "sent %s for %d robots, and Simuro5v5 needs all 5",
                        what, (int)count);
    return count >= SS_TEAM_SIZE;
}

static bool ask_wheels(void *team, v5_field *field)
{
    Rpc__InstructionResult *result = send_field(team, field, RPC__CALL__METHOD_INSTRUCTION,
                                                &rpc__instruction_result__descriptor);
    if (!result)
        return false;
    bool whole = covers_team(team, result->n_wheels, "wheel speeds");
    for (int i = 0; whole && i < SS_TEAM_SIZE; i++) {
        field->robots[i].left = result->wheels[i]->left;
        field->robots[i].right = result->wheels[i]->right;
    }
    rpc__instruction_result__free_unpacked(result, NULL);
    return whole;
}

static bool ask_placement(void *team, v5_field *field)
{
    Rpc__PlacementResult *result =
        send_field(team, field, RPC__CALL__METHOD_PLACEMENT, &rpc__placement_result__descriptor);
    if (!result)
        return false;
    const Rpc__Placement *given = result->placement;
    bool whole = covers_team(team, given ? given->n_robots : 0, "a placement");
    if (given) {
        robots_from_message(given->robots, given->n_robots, field->robots);
        ball_from_message(given->ball, field);
    }
    rpc__placement_result__free_unpacked(result, NULL);
    return whole;
}

static bool exchange(player *self, const request *asked)
{
    static const v5_calls calls = {ask_name, send_event, ask_wheels, ask_placement};
    self->answer.step.canvas.count = 0;
    self->answer.step.not_finite = 0;
    return v5_converse(&calls, self, &((connection *)self->channel)->field, asked, &self->answer);
}

static void disconnect(player *self)
{
    udp_close(((connection *)self->channel)->socket);
    free(self->channel);
}

bool connect_server(player *self, error *problem)
{
    char *host = format_text("%s", self->team->address);
    char *colon = strrchr(host, ':');
    int64_t port;
    udp *made = NULL;
    if (colon && colon > host && parse_integer(colon + 1, 1, 65535, &port, problem)) {
        *colon = '\0';
        made = udp_open(host, colon + 1, false, problem);
    } else {
        set_error(problem, "expected a host and a port, as in udp://127.0.0.1:20000");
    }
    free(host);
    if (!made)
        return false;
    connection *server = allocate(1, sizeof *server);
    server->socket = made;
    self->channel = server;
    self->exchange = exchange;
    self->disconnect = disconnect;
    return random_bytes(server->id, sizeof server->id) || FAIL(problem, "no random request id");
}
