/* The wide game against the exact one, from the moments of real play at which robots fight for the
 * ball. Both get the same orders. */
#include <stdio.h>

#include "support.h"

#include "network/file.h"
#include "wide/step.h"

enum {
    SCRUMS = 1500,
    SHORT_RUN = 2 * ACTION_CYCLES,
    LONG_RUN = 10 * ACTION_CYCLES
};

static network *trained;

static void choose_orders(const ss_world *world, ss_rules rules, order orders[SS_ROBOTS])
{
    play_state state = ss_first_state();
    policy_output choices[2];
    ss_follow_state(&state, &(ss_view){*world, rules, .restart_age = 1}, 0);
    ss_ask_policy(trained, &state, 2, choices);
    for (int i = 0; i < SS_ROBOTS; i++) {
        const policy_output *own = &choices[i / SS_TEAM_SIZE];
        int place = i % SS_TEAM_SIZE;
        orders[(int)own->seen.robot[place]] =
            ss_order_for(&own->seen, place, best_action(own->logits[place]));
    }
}

static void play_exactly(ss_world *world, ss_rules rules, order orders[SS_ROBOTS])
{
    for (int t = 0; t < ACTION_CYCLES; t++) {
        ss_wheels wheels[SS_ROBOTS];
        for (int i = 0; i < SS_ROBOTS; i++)
            wheels[i] = ss_obey(ss_physics_of(rules), &world->robots[i], &orders[i]);
        ss_world_step(ss_physics_of(rules), world, wheels);
    }
}

static void play_widely(ss_world *world, ss_rules rules, const order orders[SS_ROBOTS])
{
    wide_worlds worlds;
    wide_orders given[SS_ROBOTS];
    wide headings[SS_ROBOTS];
    for (int lane = 0; lane < LANES; lane++) {
        ss_put_world(&worlds, lane, world, ~0U);
        for (int i = 0; i < SS_ROBOTS; i++)
            give_order(&given[i], lane, orders[i]);
    }
    for (int t = 0; t < ACTION_CYCLES; t++) {
        ss_wide_kernel()->drive(ss_physics_of(rules), &worlds, given, ~0U);
        ss_wide_kernel()->advance(ss_physics_of(rules), &worlds, ~0U);
    }
    ss_find_headings(&worlds, headings);
    ss_take_world(&worlds, headings, 0, world);
}

static bool is_scrum(const ss_world *world)
{
    int near = 0;
    for (int i = 0; i < SS_ROBOTS; i++)
        near += ss_distance(world->robots[i].position, world->ball.position) < 14;
    return near >= 3;
}

static ss_world random_start(ss_random *random)
{
    ss_world world = {.ball = {random_point(random, 95, 75)}};
    for (int i = 0; i < SS_ROBOTS; i++)
        world.robots[i].position =
            ss_xy((i < SS_TEAM_SIZE ? -1 : 1) * (105.0 - 20 * (i % SS_TEAM_SIZE)),
                  30.0 * (i % SS_TEAM_SIZE % 3) * (i % 2 - 0.5));
    return world;
}

typedef struct agreement {
    int near;     /* Balls within a centimetre of each other after the short run. */
    int slow;     /* Scrums that begin with a ball at rest... */
    int freed[2]; /* ...and those in which it gets away: in the exact game, and in the wide one. */
} agreement;

static void compare_from(ss_world start, ss_rules rules, agreement *found)
{
    ss_world exact = start;
    ss_world widely = start;
    for (int t = ACTION_CYCLES; t <= LONG_RUN; t += ACTION_CYCLES) {
        order orders[SS_ROBOTS];
        choose_orders(&widely, rules, orders);
        play_widely(&widely, rules, orders);
        choose_orders(&exact, rules, orders);
        play_exactly(&exact, rules, orders);
        found->near += t == SHORT_RUN && ss_distance(exact.ball.position, widely.ball.position) < 1;
    }
    bool slow = ss_length(start.ball.velocity) < 0.2;
    found->slow += slow;
    found->freed[0] += slow && ss_distance(exact.ball.position, start.ball.position) > 10;
    found->freed[1] += slow && ss_distance(widely.ball.position, start.ball.position) > 10;
}

START_TEST(scrums_go_as_in_the_exact_game)
{
    for (ss_rules rules = SS_RULES_MIDDLE; rules <= SS_RULES_V5; rules++) {
        ss_random random = ss_random_start(1, rules);
        ss_world world = random_start(&random);
        agreement found = {0};
        for (int turn = 1, scrums = 0; scrums < SCRUMS; turn++) {
            order orders[SS_ROBOTS];
            choose_orders(&world, rules, orders);
            play_exactly(&world, rules, orders);
            if (turn % 100 == 0 || fabs(world.ball.position.x) > SS_FIELD_X)
                world = random_start(&random);
            else if (turn % 4 == 0 && is_scrum(&world) && ++scrums)
                compare_from(world, rules, &found);
        }
        printf("rules %d: %d of %d within 1 cm; of %d balls at rest, %d get free, and %d in the "
               "wide game\n",
               rules, found.near, SCRUMS, found.slow, found.freed[0], found.freed[1]);
        fflush(stdout);
        ck_assert_int_gt(found.slow, 100);
        ck_assert_double_gt(found.near, 0.6 * SCRUMS);
        assert_near(found.freed[1], found.freed[0], 0.15 * found.slow);
    }
}
END_TEST

int main(void)
{
    trained = ss_network_for(NULL);
    int status = RUN_TESTS(scrums_go_as_in_the_exact_game);
    free(trained);
    return status;
}
