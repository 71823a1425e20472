/* A team behind a V5RPC server, which we may have to start, played as Simuro5v5 would play it. */
#include <string.h>
#include <unistd.h>

#include "players/launch.h"
#include "players/rpc_wire.h"
#include "players/transport.h"
#include "text/hash.h"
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
    int port;
    bool answered; /* Ever. */
    uint64_t id[2];
    datagram received;
} connection;

#define CALL(method, ...) MESSAGE(Call, call, RPC__CALL__METHOD_##method, {__VA_ARGS__})

static void watch_command(player *self, bool replied)
{
    const connection *server = self->channel;
    error end;
    if (!replied && !process_wait(self->process, 0, &end))
        FAULT(self, "%s%s", end.text, server->answered ? "" : " before it had answered");
    printed_collect(&self->output, self->process);
}

static bool transact(player *self, const Rpc__Call *call)
{
    connection *server = self->channel;
    datagram out;
    datagram *in = &server->received;
    server->id[1]++;
    datagram_write(&out, (const uint8_t *)server->id, false, call);
    bool starting = self->process && !server->answered;
    double seconds = self->hosting.timeout * (starting ? PROGRAM_START : 1);
    countdown timer = {seconds, seconds_now()};
    for (double resend = 0; has_time(&timer) && !has_faulted(&self->incidents);) {
        if (timer.looked >= resend) {
            udp_send(server->socket, &out);
            resend = timer.looked + RESEND_SECONDS;
        }
        bool replied = udp_receive(server->socket,
                                   self->process ? WATCH_SECONDS : resend - timer.looked, in) &&
                       datagram_is_valid(in, true) &&
                       memcmp(datagram_id(in), server->id, RPC_ID_SIZE) == 0;
        if (self->process)
            watch_command(self, replied);
        server->answered |= replied;
        if (replied)
            return true;
    }
    if (starting)
        return FAULT(self,
                     "did not answer at port %d within %g s of its start. Give it {port}, or name "
                     "its own with port=N",
                     server->port, seconds);
    return self->process
               ? FAULT(self, "hung: no answer within %g s", seconds)
               : FAULT(self, "timed out: no answer within %g s. Is its server running?", seconds);
}

static void *fetch(player *self, const Rpc__Call *call, const ProtobufCMessageDescriptor *type)
{
    if (!transact(self, call))
        return NULL;
    void *result = datagram_unpack(&((connection *)self->channel)->received, type);
    if (!result)
        FAULT(self, "sent a reply that is not a valid %s", type->short_name);
    return result;
}

static bool send_event(void *team, int type, const v5_ruling *made)
{
    Rpc__Ruling *ruling = made ? MESSAGE(Ruling, ruling, made->type, made->actor,
                                         {strlen(made->reason), (uint8_t *)made->reason})
                               : NULL;
    Rpc__EventDetail *detail = MESSAGE(EventDetail, event_detail, ruling);
    return transact(team, CALL(EVENT, .event = MESSAGE(EventCall, event_call, type, detail)));
}

static bool ask_name(void *team, team_info *info)
{
    Rpc__Call *call = CALL(INFO, .info = MESSAGE(InfoCall, info_call, RPC_VERSION));
    Rpc__InfoResult *result = fetch(team, call, &rpc__info_result__descriptor);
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
    Rpc__FieldCall *argument = MESSAGE(FieldCall, field_call, &message.field);
    return fetch(self, MESSAGE(Call, call, method, {.instruction = argument}), type);
}

/* The real host fails on a shorter list, and ignores the rest of a longer one. */
static bool covers_team(player *self, size_t count, const char *what)
{
    return count >= SS_TEAM_SIZE ||
           FAULT(self, "sent %s for %d robots, and Simuro5v5 needs all 5", what, (int)count);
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
    const char *log = self->process ? self->team->log : NULL;
    SCOPED_TEXT heading = format_text("%s, at port %d", self->team->label, server->port);
    if (log && !printed_save(&self->output, log, heading))
        fprintf(stderr, "simurosot: %s: cannot write: %s\n", plain(log).text, system_cause());
    udp_close(server->socket);
}

/* A server knows a repeated request by its id, so no two connections may start with the same. */
static connection *new_connection(player *self)
{
    connection *server = self->channel = allocate(1, sizeof *server);
    self->exchange = exchange;
    self->disconnect = disconnect;
    server->id[0] = hash_bytes((uint64_t)getpid(), &(double){seconds_now()}, sizeof(double));
    return server;
}

/* A server has one team's state, so two matches at once would spoil each other unnoticed. */
static bool reach(connection *server, const char *host, int port, error *problem)
{
    SCOPED_TEXT number = format_text("%d", port);
    udp_close(server->socket);
    server->port = port;
    server->socket = udp_open(host, number, false, problem);
    return server->socket &&
           (udp_claim(server->socket) ||
            FAIL(problem,
                 "port %d is already playing, for the other side or in another run; a server can "
                 "play one side of one match at a time",
                 port));
}

bool connect_server(player *self, error *problem)
{
    const char *address = self->team->target;
    const char *colon = strrchr(address, ':');
    int64_t port;
    if (!colon || colon == address || !parse_integer(colon + 1, 1, 65535, &port, problem))
        return FAIL(problem, "expected a host and a port, as in udp://127.0.0.1:20000");
    SCOPED_TEXT host = format_text("%.*s", (int)(colon - address), address);
    return reach(new_connection(self), host, (int)port, problem);
}

static bool reserve_port(connection *server, int port, error *problem)
{
    if (!reach(server, "127.0.0.1", port, problem))
        return false;
    SCOPED_TEXT number = format_text("%d", port);
    udp *probe = udp_open("127.0.0.1", number, true, &(error){0});
    udp_close(probe);
    return probe ||
           FAIL(problem,
                "another program listens at port %d; end it, or play it as udp://127.0.0.1:%d",
                port, port);
}

static bool reserve_any_port(connection *server, error *problem)
{
    for (uint64_t i = 0; i < 200; i++)
        if (reserve_port(server, FIRST_PORT + (int)((server->id[0] + i) % PORTS), &(error){0}))
            return true;
    return FAIL(problem, "found no free port on 127.0.0.1");
}

bool connect_command(player *self, error *problem)
{
    const team_spec *team = self->team;
    connection *server = new_connection(self);
    if (!(team->port ? reserve_port(server, team->port, problem)
                     : reserve_any_port(server, problem)))
        return false;
    FILE *log = team->log ? fopen(team->log, "ab") : NULL;
    if (team->log && (!log || fclose(log) != 0))
        return FAIL(problem, "%s: cannot write: %s", team->log, system_cause());
    SCOPED_TEXT line = allocate(1, 1);
    const char *rest = team->target;
    for (const char *at; (at = strstr(rest, PORT_MARK)); rest = at + strlen(PORT_MARK))
        append_text(&line, format_text("%.*s%d", (int)(at - rest), rest, server->port));
    append_text(&line, format_text("%s", rest));
    return make_scratch(self, problem) && launch_command(self, line, problem);
}
