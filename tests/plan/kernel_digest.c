/* Plays scrums with the kernels of each instruction set that this build and processor have, and
 * prints a hash of all that they worked out. */
#include <stdlib.h>

#include <simurosot/random.h>

#include "network/file.h"
#include "text/hash.h"
#include "wide/step.h"

typedef struct kernels {
    const char *name;
    const wide_kernel *physics;
    const observer *eyes;
    layer_kernel *run_layer;
} kernels;

static void begin_scrums(wide_states *to, ss_rules rules, ss_random *random)
{
    for (int lane = 0; lane < LANES; lane++) {
        ss_view view = {.rules = rules, .restart_age = 1};
        view.world.ball.position.x = ss_random_between(random, 60, 92);
        view.world.ball.position.y = ss_random_between(random, -70, 70);
        for (int i = 0; i < SS_ROBOTS; i++)
            view.world.robots[i] = (ss_robot){
                ss_along(view.world.ball.position, ss_direction(0.63 * i), i % 2 ? 9 : 17),
                ss_random_between(random, -SS_PI, SS_PI)};
        play_state state = ss_first_state();
        ss_follow_state(&state, &view, 0);
        ss_put_state(to, lane, &state);
    }
}

/* With each count of rows, since the tiles differ. */
static uint64_t choose(const kernels *with, const mlp *policy, const side_view *seen, int place,
                       wide_orders given[SS_ROBOTS], uint64_t hash)
{
    float places[LANES];
    observation view;
    int16_t hidden[2][LANES * WIDEST];
    float logits[LANES][LOGITS];
    int rows = LANES - place;
    store_w(places, splat(place));
    with->eyes->observe(&view, seen, places);
    with->run_layer(&policy->layers[0], *view.inputs, rows, hidden[0], NULL);
    with->run_layer(&policy->layers[1], hidden[0], rows, hidden[1], NULL);
    with->run_layer(&policy->layers[2], hidden[1], rows, NULL, *logits);
    for (int lane = 0; lane < rows; lane++)
        give_order(&given[(int)view.robot[lane]], lane,
                   ss_order_for(&view, lane, best_action(logits[lane])));
    return hash_bytes(hash_bytes(hash, &view, sizeof view), logits, (size_t)rows * sizeof *logits);
}

static uint64_t play(const kernels *with, const mlp *policy, ss_rules rules, uint64_t hash)
{
    ss_random random = ss_random_start(1, rules);
    wide_states now;
    wide_orders given[SS_ROBOTS] = {0};
    begin_scrums(&now, rules, &random);
    for (int t = 0; t < 120; t++) {
        side_view seen;
        with->eyes->arrange(&seen, &now);
        for (int i = 0; i < SS_ROBOTS; i++) {
            if (i == SS_TEAM_SIZE)
                with->eyes->change_sides(&seen);
            hash = choose(with, policy, &seen, i % SS_TEAM_SIZE, given, hash);
        }
        with->physics->drive(ss_physics_of(rules), &now.worlds, given, ~0U);
        with->physics->advance(ss_physics_of(rules), &now.worlds, ~0U);
        hash = hash_bytes(hash, &now, sizeof now);
    }
    return hash;
}

int main(void)
{
    static const kernels all[] = {
#if defined(ON_X86)
        {"sse2", &ss_base_wide_kernel, &ss_base_observer, ss_run_layer_base},
#elif defined(ON_NEON)
        {"neon", &ss_base_wide_kernel, &ss_base_observer, ss_run_layer_base},
#else
        {"plain", &ss_base_wide_kernel, &ss_base_observer, ss_run_layer_base},
#endif
#ifdef HAS_AVX2
        {"avx2", &ss_avx2_wide_kernel, &ss_avx2_observer, ss_run_layer_avx2},
#endif
#ifdef HAS_AVX512
        {"avx512", &ss_avx2_wide_kernel, &ss_avx2_observer, ss_run_layer_avx512},
#endif
    };
    network *trained = ss_network_for(NULL);
    for (int i = 0; i <= (int)ss_best_isa(); i++) {
        uint64_t hash = play(&all[i], &trained->policy, SS_RULES_MIDDLE, HASH_START);
        printf("%s %s\n", all[i].name,
               show_hash(play(&all[i], &trained->policy, SS_RULES_V5, hash)).text);
    }
    free(trained);
    return 0;
}
