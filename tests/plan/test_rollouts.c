/* Rollouts follow the host's physics, and obey the referee. */
#include <string.h>

#include "support.h"

#include "network/file.h"
#include "plan/hazards.h"
#include "plan/search.h"

static const wishes usual = {.caution = 1, .charge_cost = 0.3};
static const guesses unknown = {{{0}}};
static play_state start;
static rollouts asked;
static network *trained;

static void begin(ss_rules rules, ss_world world, int cycles)
{
    start = ss_first_state();
    ss_follow_state(&start, &(ss_view){world, rules, ss_physics_of(rules), .restart_age = 1}, 0);
    asked = (rollouts){trained, &start, ss_physics_of(rules), &usual, &unknown, .cycles = cycles};
}

/* Robot 1 near the ball. Each lane tries another move. */
static void begin_at_random(ss_rules rules, ss_random *random, int cycles)
{
    ss_world world = empty_world();
    world.ball.position = random_point(random, 90, 70);
    world.robots[1] = (ss_robot){ss_along(world.ball.position, ss_direction(0.63), 9),
                                 ss_random_between(random, -SS_PI, SS_PI)};
    world.robots[1].velocity =
        ss_scale(ss_unit(ss_sub(world.ball.position, world.robots[1].position)), 2);
    begin(rules, world, cycles);
    policy_output offered[2];
    ss_ask_policy(trained, &start, 1, offered);
    for (int lane = 0; lane < LANES; lane++)
        for (int place = 0; place < SS_TEAM_SIZE; place++)
            if (offered->seen.robot[place] != NOBODY)
                asked.orders[lane][(int)offered->seen.robot[place]] =
                    ss_order_for(&offered->seen, place, (int)ss_random_between(random, 0, ACTIONS));
}

START_TEST(most_touches_end_within_a_centimetre_of_the_hosts)
{
    ss_random random = ss_random_start(2, 0);
    for (ss_rules rules = SS_RULES_MIDDLE; rules <= SS_RULES_V5; rules++) {
        int touches = 0;
        int near = 0;
        for (int i = 0; i < 100; i++) {
            scores found;
            begin_at_random(rules, &random, 6);
            ss_roll_out(&asked, &found);
            for (int lane = 0; lane < LANES; lane++) {
                ss_world world = start.world;
                for (int t = 0; t < asked.cycles; t++)
                    ss_world_step(
                        asked.physics, &world,
                        (ss_wheels[SS_ROBOTS]){[1] = ss_obey(asked.physics, &world.robots[1],
                                                             &asked.orders[lane][1])});
                bool touched = ss_length(world.ball.velocity) > 0.5;
                touches += touched;
                near += touched && ss_distance(world.ball.position, found.balls[lane].position) < 1;
            }
        }
        ck_assert_int_gt(touches, 200);
        ck_assert_double_gt(near, 0.8 * touches);
    }
}
END_TEST

static double value_of(ss_rules rules, ss_world world, int cycles)
{
    scores found;
    begin(rules, world, cycles);
    ss_roll_out(&asked, &found);
    return found.values[0];
}

static ss_world shot_at(double y, double speed, double keeper_y)
{
    ss_world world = empty_world();
    world.ball.position = ss_xy(85, 8);
    world.ball.velocity = world.ball.roll = ss_scale(ss_unit(ss_xy(25, y - 8)), speed);
    world.robots[0] = (ss_robot){{-105, 0}, SS_PI / 2};
    world.robots[1] = (ss_robot){{60, 0}};
    world.robots[SS_TEAM_SIZE] = (ss_robot){{105, keeper_y}, SS_PI / 2};
    world.robots[SS_TEAM_SIZE + 1] = (ss_robot){{60, -30}};
    return world;
}

START_TEST(the_value_knows_a_good_shot_from_a_bad_one)
{
    for (ss_rules rules = SS_RULES_MIDDLE; rules <= SS_RULES_V5; rules++) {
        ck_assert_double_lt(value_of(rules, shot_at(-2, 2, 0), 0), 0.4);
        ck_assert_double_lt(value_of(rules, shot_at(40, 5, 0), 0), 0.4);
        ck_assert_double_lt(value_of(rules, shot_at(15, 5, 13), 0), 0.4);
        ck_assert_double_gt(value_of(rules, shot_at(15, 5, -8), 0), 0.7);
        ss_world turned_round = ss_turned_world((ss_world[]){shot_at(15, 5, -8)});
        ck_assert_double_lt(value_of(rules, turned_round, 0), -0.7);
    }
}
END_TEST

START_TEST(the_referee_ends_a_rollout)
{
    ck_assert_double_eq_tol(value_of(SS_RULES_V5, shot_at(15, 5, -8), 12), 1, 0.03);

    ss_world charge = shot_at(0, 0, 0);
    charge.robots[1] = (ss_robot){{96.9, 0}, 0, {3, 0}};
    charge.ball.position.y = 20;
    /* A foul that is one cycle away costs a twentieth less. */
    ck_assert_double_eq_tol(value_of(SS_RULES_MIDDLE, charge, 6), -0.95 * usual.charge_cost, 0.01);

    ss_world crowd = shot_at(0, 0, 0);
    crowd.ball.position = ss_xy(-40, 0);
    crowd.robots[1].position = ss_xy(-100, 15);
    ck_assert_double_lt(value_of(SS_RULES_V5, crowd, 6), -0.45);

    scores found;
    begin(SS_RULES_V5, shot_at(15, 5, -8), 12);
    start.kick = 1;
    start.kick_cycles = 3;
    ss_roll_out(&asked, &found);
    ck_assert(found.cycles == 3 && found.values[0] == 0);
}
END_TEST

/* The referee is asked only where there is a hazard, so a foul without one would go unseen. */
START_TEST(every_foul_has_a_hazard)
{
    ss_random random = ss_random_start(3, 0);
    int fouls[3] = {0};
    for (int i = 0; i < 40000; i++) {
        const rule_book *book = ss_rule_book((ss_rules)(i % 2));
        frame seen = {ss_add(ss_xy(100, 15), random_point(&random, 8, 25))};
        for (int j = 0; j < SS_ROBOTS; j++)
            seen.robots[j] = (ss_pose){ss_add(seen.ball, random_point(&random, 20, 20)),
                                       ss_random_between(&random, -SS_PI, SS_PI)};
        int keeper = ss_find_keeper(book, robots_of(&seen, BLUE), BLUE, SS_NO_ROBOT);
        bool watched = in_end_area(book, book->watched, towards_goal(seen.ball, BLUE), 0);
        int culprits[] = {
            ss_keeper_charger(book, &seen, BLUE, keeper), ss_wall_play(book, &seen).pushers[YELLOW],
            watched ? ss_crowder(book, book->allowance, &(crowding){{0}}, &seen, YELLOW, BLUE)
                    : SS_NO_ROBOT};
        double hazards[SS_TEAM_SIZE];
        bool any = ss_find_hazards(book, &seen, YELLOW, 1, hazards);
        for (int kind = 0; kind < COUNT_OF(culprits); kind++) {
            if (culprits[kind] == SS_NO_ROBOT)
                continue;
            fouls[kind]++;
            ck_assert(any && (kind == 2 || hazards[culprits[kind]] > 0));
        }
    }
    ck_assert(fouls[0] > 100 && fouls[1] > 10 && fouls[2] > 100);
}
END_TEST

/* The Middle League mirrors the corners, so it calls a charge where the bodies are apart. */
START_TEST(a_rollout_sees_a_charge_without_a_contact)
{
    ss_world world = shot_at(0, 0, 0);
    world.robots[SS_TEAM_SIZE].heading = 0.4;
    world.robots[1] =
        (ss_robot){{105 - 8.3 * cos(0.4) - 3 * sin(0.4), 8.3 * sin(0.4) - 3 * cos(0.4)}, 0.4};
    scores found;
    begin(SS_RULES_MIDDLE, world, 6);
    ss_roll_out(&asked, &found);
    ck_assert_int_eq(found.cycles, 1);
    ck_assert_double_gt(found.blames[0][1], 0.9 * usual.charge_cost);
}
END_TEST

int main(void)
{
    trained = ss_network_for(NULL);
    int status = RUN_TESTS(most_touches_end_within_a_centimetre_of_the_hosts,
                           the_value_knows_a_good_shot_from_a_bad_one, the_referee_ends_a_rollout,
                           every_foul_has_a_hazard, a_rollout_sees_a_charge_without_a_contact);
    free(trained);
    return status;
}
