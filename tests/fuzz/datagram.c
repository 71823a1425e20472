#include <stdlib.h>
#include <string.h>

#include "players/rpc_server.h"

static void serve(const datagram *in)
{
    static team_spec team;
    static rpc_server server = {.setup.rules = SS_RULES_V5};
    error problem = {0};
    if (!server.team && team_spec_parse(&team, "arcshot:effort=1", &problem))
        server.team = player_open(&team, &(hosting){0}, &server.setup, &problem);
    server.reply_count = 0;
    const datagram *out = rpc_answer(&server, in);
    if ((out && !datagram_is_valid(out, true)) || server.team->incidents.invalid_outputs)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static datagram in;
    if (size > LARGEST_DATAGRAM - RPC_HEADER_SIZE)
        return 0;
    memcpy(in.bytes, data, size);
    in.size = size;
    serve(&in);

    /* Again as the payload of a sound header, which mutation would seldom keep. */
    datagram_write(&in, (const uint8_t[RPC_ID_SIZE]){0}, false, NULL);
    memcpy(in.bytes + RPC_HEADER_SIZE, data, size);
    memcpy(in.bytes + RPC_HEADER_SIZE - 2, &size, 2);
    in.size += size;
    serve(&in);
    Rpc__PlacementResult *result = datagram_unpack(&in, &rpc__placement_result__descriptor);
    if (result && result->placement) {
        v5_field field;
        robots_from_message(result->placement->robots, result->placement->n_robots, field.robots);
        ball_from_message(result->placement->ball, &field);
    }
    if (result)
        rpc__placement_result__free_unpacked(result, NULL);
    return 0;
}
