/* Answering V5RPC requests with any team. */
#ifndef LAB_PLAYERS_RPC_SERVER_H
#define LAB_PLAYERS_RPC_SERVER_H

#include "players/player.h"
#include "players/rpc_wire.h"
#include "recordings/record.h"

/* More than the last reply is kept, since a repeat can arrive after newer requests. */
enum {
    RPC_CACHED_REPLIES = 64
};

typedef struct rpc_server {
    player *team;
    player_setup setup;
    ss_restart restart;
    long ticks;
    ss_period period;
    bool placed, period_began; /* Since the latest instruction. */
    /* Optional. It gets each tick of play, with the team as yellow. */
    void (*on_tick)(void *context, const record *tick);
    void *context;
    datagram replies[RPC_CACHED_REPLIES];
    size_t reply_count;
} rpc_server;

/* The reply, or NULL for a malformed request or after the team has faulted. */
const datagram *rpc_answer(rpc_server *server, const datagram *in);

#endif
