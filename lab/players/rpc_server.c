#include "players/rpc_server.h"

#include <string.h>

#include "recordings/record.h"

static void handle_event(rpc_server *server, const Rpc__EventCall *event)
{
    const Rpc__Ruling *ruling = event->detail ? event->detail->ruling : NULL;
    if (event->type == V5_JUDGE_RESULT) {
        server->restart = ss_v5_read_judge(&(v5_judge_result){.type = ruling ? ruling->type : 0,
                                                              .actor = ruling ? ruling->actor : 0});
    } else if (event->type == V5_MATCH_START) {
        player_start(server->team, &server->setup);
    } else if (event->type >= V5_FIRST_HALF && event->type <= V5_SHOOT_OUT) {
        server->period = (ss_period)(event->type - V5_FIRST_HALF);
        server->period_began = true;
        player_period(server->team, server->period);
    } else if (event->type == V5_PENALTY_CONTEST || event->type == V5_BREAKTHROUGH_CONTEST) {
        player_side_event(server->team, (side_event)event->type);
    }
}

static void answer_name(rpc_server *server, const uint8_t *id, datagram *out)
{
    char *name = server->team->name[0] ? server->team->name : "Legacy DLL";
    datagram_write(out, id, true,
                   MESSAGE(InfoResult, info_result, MESSAGE(Info, info, name, RPC_VERSION)));
}

static v5_field read_field(const Rpc__FieldCall *call)
{
    static const Rpc__Field empty = RPC__FIELD__INIT;
    const Rpc__Field *message = call->field ? call->field : &empty;
    v5_field field = {.tick = message->tick};
    robots_from_message(message->ours, message->n_ours, field.robots);
    robots_from_message(message->theirs, message->n_theirs, field.robots + SS_TEAM_SIZE);
    ball_from_message(message->ball, &field);
    return field;
}

static void answer_wheels(rpc_server *server, v5_field field, const uint8_t *id, datagram *out)
{
    frame seen = ss_v5_read_field(&field);
    record tick = {seen, .restarted = server->placed, .begins_period = server->period_began,
                   .period = server->period};
    player_step(server->team, field.tick, &server->restart, &seen, tick.wheels);
    ss_v5_write_wheels(&field, tick.wheels);
    mark_restart(&tick, &server->restart);
    server->placed = server->period_began = false;
    server->ticks++;
    if (server->on_tick)
        server->on_tick(server->context, &tick);

    field_message message;
    field_to_message(&field, &message);
    datagram_write(out, id, true,
                   MESSAGE(InstructionResult, instruction_result, SS_TEAM_SIZE, message.wheel_list,
                           MESSAGE(Control, control, 0)));
}

static void answer_placement(rpc_server *server, v5_field field, const uint8_t *id, datagram *out)
{
    server->placed = true;
    frame stale = ss_v5_read_field(&field);
    ss_placement asked = ss_v5_read_placement(server->setup.rules, server->restart, &field);
    ss_formation formation = ss_default_formation(&asked.restart);
    player_place(server->team, field.tick, &asked, SS_BY_ORDER, &stale, &formation);
    ss_v5_write_poses(&field, formation.ball, formation.robots, SS_TEAM_SIZE);

    field_message message;
    field_to_message(&field, &message);
    Rpc__Placement *given =
        MESSAGE(Placement, placement, SS_TEAM_SIZE, message.robot_list, &message.ball);
    datagram_write(out, id, true, MESSAGE(PlacementResult, placement_result, given));
}

const datagram *rpc_answer(rpc_server *server, const datagram *in)
{
    if (!datagram_is_valid(in, false))
        return NULL;
    const uint8_t *id = datagram_id(in);
    for (size_t i = 0; i < server->reply_count && i < RPC_CACHED_REPLIES; i++)
        if (memcmp(datagram_id(&server->replies[i]), id, RPC_ID_SIZE) == 0)
            return &server->replies[i];
    Rpc__Call *call = datagram_unpack(in, &rpc__call__descriptor);
    if (!call)
        return NULL;

    server->team->tick_told = true;
    datagram *out = &server->replies[server->reply_count++ % RPC_CACHED_REPLIES];
    datagram_write(out, id, true, NULL);
    if (call->method_case == RPC__CALL__METHOD_EVENT)
        handle_event(server, call->event);
    else if (call->method_case == RPC__CALL__METHOD_INFO)
        answer_name(server, id, out);
    else if (call->method_case == RPC__CALL__METHOD_INSTRUCTION)
        answer_wheels(server, read_field(call->instruction), id, out);
    else if (call->method_case == RPC__CALL__METHOD_PLACEMENT)
        answer_placement(server, read_field(call->placement), id, out);
    rpc__call__free_unpacked(call, NULL);
    return has_faulted(&server->team->incidents) ? NULL : out;
}
