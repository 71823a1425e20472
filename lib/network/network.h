/* A team's two networks. The policy gives a logit for each action of one robot. The value reads the
 * inputs of each side's leader, and gives what the state is worth to the first and to the second.
 */
#ifndef SS_NETWORK_NETWORK_H
#define SS_NETWORK_NETWORK_H

#include "network/actions.h"
#include "network/mlp.h"

enum {
    LOGITS = PADDED(ACTIONS),
    VALUES = PADDED(2)
};

_Static_assert(INPUTS % BLOCK == 0, "rows of inputs are not padded");

/* One allocation, to be freed. */
typedef struct network {
    mlp policy, value;
    const char *recipe; /* In the bytes that it was read from. */
    size_t recipe_size;
} network;

/* All its weights are 0. NULL if memory runs out. */
network *ss_network_new(const mlp_shape *policy, const mlp_shape *value);

/* For one side. Its robots are in the first lanes, by their places. */
typedef struct policy_output {
    observation seen;
    float logits[SS_TEAM_SIZE][LOGITS];
} policy_output;

/* For our side, or for both. */
void ss_ask_policy(const network *trained, const play_state *now, int sides, policy_output to[2]);

#endif
