/* A team behind a V5RPC server, played as Simuro5v5 would play it. */
#include <stdlib.h>
#include <string.h>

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

static bool send_event(player *self, int type, Rpc__Ruling *ruling)
{
    Rpc__EventDetail detail = RPC__EVENT_DETAIL__INIT;
    Rpc__EventCall event = RPC__EVENT_CALL__INIT;
    Rpc__Call call = RPC__CALL__INIT;
    detail.ruling = ruling;
    event.type = type;
    event.detail = &detail;
    call.method_case = RPC__CALL__METHOD_EVENT;
    call.event = &event;
    return transact(self, &call);
}

static bool ask_name(player *self)
{
    Rpc__InfoCall version = RPC__INFO_CALL__INIT;
    Rpc__Call call = RPC__CALL__INIT;
    version.version = RPC_VERSION;
    call.method_case = RPC__CALL__METHOD_INFO;
    call.info = &version;
    Rpc__InfoResult *result = fetch(self, &call, &rpc__info_result__descriptor);
    if (!result)
        return false;
    team_info *info = &self->answer.info;
    *info = (team_info){.name_encoding = "UTF-8"};
    snprintf(info->name, sizeof info->name - 1, "%s", result->info ? result->info->name : "");
    rpc__info_result__free_unpacked(result, NULL);
    return true;
}

static void *send_field(player *self, const request *asked, const ProtobufCMessageDescriptor *type)
{
    v5_field *field = &((connection *)self->channel)->field;
    v5_write_poses(field, asked->play.seen.ball, asked->play.seen.robots, SS_ROBOTS);
    field->tick = asked->cycle;
    field_message message;
    field_to_message(field, &message);
    Rpc__FieldCall argument = RPC__FIELD_CALL__INIT;
    Rpc__Call call = RPC__CALL__INIT;
    argument.field = &message.field;
    call.method_case =
        asked->kind == STEP ? RPC__CALL__METHOD_INSTRUCTION : RPC__CALL__METHOD_PLACEMENT;
    call.instruction = &argument;
    return fetch(self, &call, type);
}

static bool ask_wheels(player *self, const request *asked)
{
    Rpc__InstructionResult *result = send_field(self, asked, &rpc__instruction_result__descriptor);
    if (!result)
        return false;
    ss_wheels *wheels = self->answer.step.wheels;
    for (size_t i = 0; i < SS_TEAM_SIZE; i++)
        wheels[i] = i < result->n_wheels
                        ? (ss_wheels){result->wheels[i]->left, result->wheels[i]->right}
                        : (ss_wheels){NAN, NAN};
    self->answer.step.canvas.count = 0;
    self->answer.step.not_finite = 0;
    v5_write_wheels(&((connection *)self->channel)->field, wheels);
    rpc__instruction_result__free_unpacked(result, NULL);
    return true;
}

static bool ask_placement(player *self, const request *asked)
{
    ss_restart restart = restart_in(asked);
    v5_judge_result judged = v5_judge(&restart);
    Rpc__Ruling ruling = RPC__RULING__INIT;
    ruling.type = judged.type;
    ruling.actor = judged.actor;
    if (!send_event(self, V5_JUDGE_RESULT, &ruling))
        return false;
    Rpc__PlacementResult *result = send_field(self, asked, &rpc__placement_result__descriptor);
    if (!result)
        return false;
    const Rpc__Placement *given = result->placement;
    v5_field field = {0};
    robots_from_message(given ? given->robots : NULL, given ? given->n_robots : 0, field.robots);
    ball_from_message(given ? given->ball : NULL, &field);
    self->answer.formation = v5_read_formation(&field);
    rpc__placement_result__free_unpacked(result, NULL);
    return true;
}

static bool exchange(player *self, const request *asked)
{
    switch (asked->kind) {
    case START:
        return ask_name(self);
    case STEP:
        return ask_wheels(self, asked);
    case PLACE:
        return ask_placement(self, asked);
    default:
        return send_event(self, v5_event_of(asked), NULL);
    }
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
