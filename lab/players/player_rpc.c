/* A team behind a V5RPC server, which we may have to start, played as Simuro5v5 would play it. */
#include <stdlib.h>
#include <string.h>

#include "os/system.h"
#include "players/rpc_wire.h"
#include "players/transport.h"
#include "text/text.h"

#define RESEND_SECONDS 0.05
#define WATCH_SECONDS 0.002 /* How often to see to a command that has not answered yet. */

/* Above the teams' usual ports, and below those that systems hand out to clients. */
enum {
    FIRST_PORT = 21000,
    PORTS = 11000
};

typedef struct connection {
    udp *socket;
    child *process; /* NULL unless we started it. */
    int port;
    bool answered; /* Ever. */
    uint64_t id[2];
    datagram received;
} connection;

static bool is_alive(player *self)
{
    connection *server = self->channel;
    if (!server->process)
        return true;
    bool ended = child_has_ended(server->process);
    printed_collect(&self->output, server->process);
    if (ended) {
        char cause[200];
        child_describe_end(server->process, cause, sizeof cause);
        report_incident(self, INCIDENT_FAULT, "%s%s", cause,
                        server->answered ? "" : " before it had answered");
    }
    return !ended;
}

static bool await_reply(player *self, double until)
{
    connection *server = self->channel;
    datagram *in = &server->received;
    for (double left; (left = until - seconds_now()) > 0 && !interrupted();) {
        if (udp_receive(server->socket, server->process ? WATCH_SECONDS : left, in) &&
            datagram_is_valid(in, true) && memcmp(datagram_id(in), server->id, RPC_ID_SIZE) == 0)
            return true;
        if (!is_alive(self))
            break;
    }
    return false;
}

static void report_silence(player *self, double seconds)
{
    const connection *server = self->channel;
    if (!server->process)
        report_incident(self, INCIDENT_FAULT,
                        "timed out: no answer within %g s. Is its server running?", seconds);
    else if (server->answered)
        report_incident(self, INCIDENT_FAULT, "hung: no answer within %g s", seconds);
    else
        report_incident(self, INCIDENT_FAULT,
                        "did not answer at port %d within %g s of its start. Give it {port}, or "
                        "name its own with port=N",
                        server->port, seconds);
}

static bool transact(player *self, const Rpc__Call *call)
{
    connection *server = self->channel;
    datagram out;
    server->id[1]++;
    datagram_write(&out, (const uint8_t *)server->id, false, &call->base);
    bool starting = server->process && !server->answered;
    double seconds = self->hosting.timeout * (starting ? PROGRAM_START : 1);
    countdown timer = countdown_from(seconds);
    while (seconds_left(&timer) > 0 && !interrupted() && !has_faulted(&self->incidents)) {
        udp_send(server->socket, &out);
        if (await_reply(self, seconds_now() + RESEND_SECONDS)) {
            if (server->process)
                printed_collect(&self->output, server->process);
            server->answered = true;
            return true;
        }
    }
    report_silence(self, seconds);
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
    return converse(self, &calls, asked);
}

static void disconnect(player *self)
{
    connection *server = self->channel;
    const char *log = self->team->log;
    if (server->process) {
        printed_collect(&self->output, server->process);
        child_stop(server->process, 0);
        char *heading = format_text("%s, at port %d", self->team->label, server->port);
        if (log && !printed_save(&self->output, log, heading))
            fprintf(stderr, "simurosot: %s: cannot write: %s\n", plain(log).text, system_cause());
        free(heading);
    }
    udp_close(server->socket);
    free(server);
}

static connection *new_connection(player *self, error *problem)
{
    connection *server = allocate(1, sizeof *server);
    self->channel = server;
    self->exchange = exchange;
    self->disconnect = disconnect;
    if (random_bytes(server->id, sizeof server->id))
        return server;
    set_error(problem, "no random request id");
    return NULL;
}

/* A server has one team's state, so two matches at once would spoil each other unnoticed. */
static bool reach(connection *server, const char *host, const char *port, error *problem)
{
    udp_close(server->socket);
    server->socket = udp_open(host, port, false, problem);
    return server->socket &&
           (udp_claim(server->socket) ||
            FAIL(problem,
                 "port %s is already playing, for the other side or in another run; a server can "
                 "play one side of one match at a time",
                 port));
}

bool connect_server(player *self, error *problem)
{
    char *host = format_text("%s", self->team->address);
    char *colon = strrchr(host, ':');
    int64_t port;
    bool ok = colon && colon > host && parse_integer(colon + 1, 1, 65535, &port, problem);
    if (ok) {
        *colon = '\0';
        connection *server = new_connection(self, problem);
        ok = server && reach(server, host, colon + 1, problem);
    } else {
        set_error(problem, "expected a host and a port, as in udp://127.0.0.1:20000");
    }
    free(host);
    return ok;
}

static bool reserve_port(connection *server, int port, error *problem)
{
    char number[16];
    snprintf(number, sizeof number, "%d", port);
    server->port = port;
    return reach(server, "127.0.0.1", number, problem) &&
           (udp_port_is_free(number) ||
            FAIL(problem,
                 "another program listens at port %d; end it, or play it as udp://127.0.0.1:%d",
                 port, port));
}

static bool reserve_any_port(connection *server, error *problem)
{
    for (uint64_t i = 0; i < 200; i++)
        if (reserve_port(server, FIRST_PORT + (int)((server->id[0] + i) % PORTS), &(error){0}))
            return true;
    return FAIL(problem, "found no free port on 127.0.0.1");
}

static char *with_port(const char *command, int port)
{
    char *line = format_text("%s", command);
    for (char *at; (at = strstr(line, PORT_MARK));) {
        char *filled =
            format_text("%.*s%d%s", (int)(at - line), line, port, at + strlen(PORT_MARK));
        free(line);
        line = filled;
    }
    return line;
}

bool connect_command(player *self, error *problem)
{
    const team_spec *team = self->team;
    connection *server = new_connection(self, problem);
    if (!server || !(team->port ? reserve_port(server, team->port, problem)
                                : reserve_any_port(server, problem)))
        return false;
    FILE *log = team->log ? fopen(team->log, "ab") : NULL;
    if (log)
        fclose(log);
    else if (team->log)
        return FAIL(problem, "%s: cannot write: %s", team->log, system_cause());
    char *line = with_port(team->command, server->port);
    server->process = child_start_command(line, script_place(self), problem);
    free(line);
    return server->process != NULL;
}
