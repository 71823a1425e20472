/* A Python team. apps/runner/simurosot-runner.py is the other end. */
#include <string.h>

#include "players/launch.h"
#include "players/transport.h"

/* The script is given the very numbers that a server would be, so both play the same match. */
typedef struct python_call {
    enum {
        NAME,
        EVENT,
        INSTRUCTION,
        PLACEMENT
    } call;
    uint32_t seed;
    int32_t event, ruling, actor;
    v5_field field;
    char reason[64];
} python_call;

_Static_assert(sizeof(python_call) == 296, "as the script unpacks it");

static bool ask_name(void *team, team_info *info)
{
    (void)info; /* The reply is that already. */
    return ask_child(team, &(python_call){NAME}, sizeof(python_call));
}

static bool send_event(void *team, int type, const v5_ruling *ruling)
{
    python_call call = {EVENT, (uint32_t)((player *)team)->seed, type};
    if (ruling) {
        call.ruling = ruling->type;
        call.actor = ruling->actor;
        snprintf(call.reason, sizeof call.reason, "%s", ruling->reason);
    }
    return ask_child(team, &call, sizeof call);
}

static bool ask_wheels(void *team, v5_field *field)
{
    float given[SS_TEAM_SIZE][2];
    if (!ask_child(team, &(python_call){INSTRUCTION, .field = *field}, sizeof(python_call)))
        return false;
    memcpy(given, ((player *)team)->answer.cause, sizeof given);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        field->robots[i].left = given[i][0];
        field->robots[i].right = given[i][1];
    }
    return true;
}

static bool ask_placement(void *team, v5_field *field)
{
    float given[SS_TEAM_SIZE + 1][3];
    if (!ask_child(team, &(python_call){PLACEMENT, .field = *field}, sizeof(python_call)))
        return false;
    memcpy(given, ((player *)team)->answer.cause, sizeof given);
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        field->robots[i] = (v5_robot){given[i][0], given[i][1], given[i][2]};
    field->ball_x = given[SS_TEAM_SIZE][0];
    field->ball_y = given[SS_TEAM_SIZE][1];
    return true;
}

static bool call_functions(player *self, const request *asked)
{
    static const v5_calls calls = {ask_name, send_event, ask_wheels, ask_placement};
    return converse(self, &calls, asked);
}

bool connect_python(player *self, error *problem)
{
    if (!make_scratch(self, problem) || !launch_python(self, problem) ||
        !await_loading(self, PROGRAM_START * self->hosting.timeout, problem))
        return false;
    if (self->answer.size > (int32_t)REPLY_HEADER_SIZE)
        self->exchange = call_functions;
    return true;
}
