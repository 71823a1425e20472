#include "network/network.h"

#include <stdlib.h>

enum {
    CACHE_LINE = 64
};

/* Gives the count of numbers after its own. Without a store, it only counts. */
static size_t lay_out(mlp *net, const mlp_shape *shape, int16_t *store, size_t count)
{
    net->shape = *shape;
    for (int i = 0; i < shape->depth; i++) {
        layer *each = &net->layers[i];
        *each = (layer){PADDED(shape->widths[i]), PADDED(shape->widths[i + 1])};
        each->biases = store ? store + count : NULL;
        each->weights = store ? store + count + each->outputs : NULL;
        count += (size_t)(each->inputs + 1) * (size_t)each->outputs;
    }
    return count;
}

network *ss_network_new(const mlp_shape *policy, const mlp_shape *value)
{
    mlp unused;
    size_t count = lay_out(&unused, value, NULL, lay_out(&unused, policy, NULL, 0));
    network *made = calloc(1, sizeof *made + CACHE_LINE + count * sizeof(int16_t));
    if (made) {
        int16_t *store = (int16_t *)((char *)(made + 1) + (0 - (uintptr_t)(made + 1)) % CACHE_LINE);
        lay_out(&made->value, value, store, lay_out(&made->policy, policy, store, 0));
    }
    return made;
}

void ss_ask_policy(const network *trained, const play_state *now, int sides, policy_output to[2])
{
    static const float places[LANES] = {0, 1, 2, 3, 4};
    const observer *kernel = ss_observer();
    wide_states states;
    side_view seen;
    ss_spread_state(&states, now);
    kernel->arrange(&seen, &states);
    for (int side = 0; side < sides; side++) {
        if (side > 0)
            kernel->change_sides(&seen);
        kernel->observe(&to[side].seen, &seen, places);
        ss_run_mlp(&trained->policy, *to[side].seen.inputs, SS_TEAM_SIZE, NULL, *to[side].logits);
    }
}
