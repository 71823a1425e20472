#include "support.h"

#include <string.h>

#include "game/pitch.h"
#include "physics/ball.h"

static void run(ss_world *world, const ss_wheels *wheels, int cycles)
{
    for (int i = 0; i < cycles; i++)
        ss_world_step(CLASSIC_PHYSICS, world, wheels);
}

static double energy(const ss_physics *physics, const ss_ball *ball)
{
    return ss_dot(ball->velocity, ball->velocity) +
           physics->ball_inertia *
               (ss_dot(ball->roll, ball->roll) + square(SS_BALL_RADIUS * ball->spin));
}

START_TEST(a_free_ball_never_gains_energy_or_leaves)
{
    ss_random random = ss_random_start(5, 0);
    for (int i = 0; i < 300; i++) {
        ss_physics physics = ss_host_physics(SS_RULES_MIDDLE);
        ss_ball ball = {random_point(&random, 95, 80), random_point(&random, 8.48, 8.48),
                        random_point(&random, 3, 3), 0.3};
        for (int t = 0; t < 200; t++) {
            double before = energy(&physics, &ball);
            ss_ball_step(&physics, &ball);
            if (energy(&physics, &ball) > before + 1e-9 ||
                ss_nearest_wall(&physics, ball.position).depth > 1e-6)
                ck_abort_msg("ball %d in cycle %d", i, t);
        }
    }
}
END_TEST

START_TEST(no_body_leaves_the_field_in_a_brawl)
{
    ss_random random = ss_random_start(6, 0);
    for (int round = 0; round < 60; round++) {
        ss_physics physics = ss_host_physics((ss_rules)(round % 2));
        ss_world world = {.ball.position = random_point(&random, 100, 80)};
        for (int i = 0; i < SS_ROBOTS; i++)
            world.robots[i].position = random_point(&random, 95, 80);
        ss_vec lure = {round % 4 < 2 ? 130 : -130, ss_random_between(&random, -100, 100)};
        for (int t = 0; t < 600; t++) {
            ss_wheels wheels[SS_ROBOTS];
            for (int i = 0; i < SS_ROBOTS; i++)
                wheels[i] = (t / 30 + i) % 5 ? ss_drive_to(&physics, &world.robots[i],
                                                           i % 2 ? lure : world.ball.position)
                                             : (ss_wheels){-125, 125};
            ss_world_step(&physics, &world, wheels);
            double deepest = ss_nearest_wall(&physics, world.ball.position).depth;
            for (int i = 0; i < SS_ROBOTS; i++)
                deepest =
                    greater(ss_nearest_wall(&physics, world.robots[i].position).depth, deepest);
            /* Simuro5v5's bodies overlap before they react, and its ball has no top speed. */
            bool v5 = physics.host == SS_RULES_V5;
            if (!(deepest < (v5 ? 6 : 0.01)) ||
                ss_length(world.ball.velocity) > (v5 ? 20 : BALL_TOP_SPEED + 1e-9))
                ck_abort_msg("round %d, cycle %d: %g cm into a wall", round, t, deepest);
        }
    }
}
END_TEST

START_TEST(nothing_tunnels_at_twelve_cm_a_cycle)
{
    for (int i = 0; i < 120; i++) {
        ss_world world = empty_world();
        world.robots[0] = (ss_robot){{20, 0}, 0, {-4.8, 0}, 0};
        world.ball = (ss_ball){{-20 - 0.1 * i, 0.03 * i}, {12, 0}, {12, 0}, 0};
        run(&world, (ss_wheels[SS_ROBOTS]){{-125, -125}}, 3);
        ck_assert(world.ball.position.x < world.robots[0].position.x - 5 &&
                  world.ball.velocity.x < 0);

        ss_ball at_post = {{90 - 0.1 * i, 19.9}, {12, 0}, {12, 0}, 0};
        for (int t = 0; t < 4; t++)
            ss_ball_step(CLASSIC_PHYSICS, &at_post);
        ck_assert(at_post.velocity.x < 0 && at_post.position.x < 108);
    }
}
END_TEST

START_TEST(a_pinned_ball_stops_the_robot)
{
    ss_world world = empty_world();
    world.robots[0].position = ss_xy(60, 50);
    world.ball.position = ss_xy(100, 50);
    run(&world, (ss_wheels[SS_ROBOTS]){{60, 60}}, 120);
    assert_point(world.ball.position, 107.5, 50, 0.1);
    assert_point(world.robots[0].position, 107.5 - 6.29, 50, 0.5);
}
END_TEST

/* How far the ball gets in 30 cycles. The start is one that stayed so for 390 on the real host. */
static double wedged_ball_run(const ss_physics *physics)
{
    ss_world world = empty_world();
    world.ball.position = ss_xy(107.47, -52.43);
    world.robots[0] = (ss_robot){{104.70, -57.93}, 70.4 * DEGREE};
    world.robots[5].position = ss_xy(105.73, -46);
    world.robots[6].position = ss_xy(105.73, -38);
    for (int i = 0; i < 30; i++)
        ss_world_step(physics, &world,
                      (ss_wheels[SS_ROBOTS]){{115, 125}, [5] = {125, 0}, {125, 0}});
    return ss_distance(world.ball.position, ss_xy(107.47, -52.43));
}

START_TEST(a_ball_wedged_against_a_wall_stays)
{
    ss_physics slippery = *CLASSIC_PHYSICS;
    slippery.wedge_share = 0;
    ck_assert_double_lt(wedged_ball_run(CLASSIC_PHYSICS), 4);
    ck_assert_double_gt(wedged_ball_run(&slippery), 5);
}
END_TEST

START_TEST(robots_push_each_other_and_rest_against_walls)
{
    ss_world world = empty_world();
    world.robots[0].position = ss_xy(30, 50);
    world.robots[5].position = ss_xy(50, 50);
    world.robots[1].position = ss_xy(60, 0);
    world.robots[2] = (ss_robot){{-50, 60}, 1.2, {0, 0}, 0};
    run(&world, (ss_wheels[SS_ROBOTS]){{125, 125}, {80, 80}, {80, 80}, [5] = {1, 1}}, 200);
    assert_point(world.robots[5].position, 105.8, 50, 0.5);
    assert_point(world.robots[0].position, 97.8, 50, 0.7);
    assert_point(world.robots[1].position, 115.8, 0, 0.2);
    assert_near(world.robots[2].position.y, 85.8, 0.2);
    assert_near(world.robots[2].heading, SS_PI / 2, 0.03);
}
END_TEST

START_TEST(a_keeper_that_only_just_catches_the_post_is_stopped)
{
    for (int start = 0; start < 10; start++) {
        ss_world world = empty_world();
        world.robots[0] = (ss_robot){{106.1, 0.2 * start}, SS_PI / 2, {0, 2}};
        while (world.robots[0].position.y < 15)
            run(&world, (ss_wheels[SS_ROBOTS]){{50, 50}}, 1);
        run(&world, (ss_wheels[SS_ROBOTS]){{50, 50}}, 1);
        ck_assert_double_lt(world.robots[0].velocity.y, 1.5);
    }
}
END_TEST

START_TEST(a_spinning_robot_kicks_the_ball)
{
    ss_world world = empty_world();
    world.robots[0] = (ss_robot){{0, 7.2}, 0, {0, 0}, 1};
    run(&world, (ss_wheels[SS_ROBOTS]){{-125, 125}}, 2);
    ck_assert(world.ball.velocity.x > 1 && world.ball.velocity.y < -1);
}
END_TEST

START_TEST(a_command_shows_two_cycles_later_and_the_ball_one_ahead)
{
    pitch host;
    ss_world world = empty_world();
    world.robots[0].position = ss_xy(-50, 0);
    world.ball.velocity = world.ball.roll = ss_xy(1, 0);
    ss_game_settings settings = ss_game_defaults(SS_RULES_MIDDLE);
    ss_pitch_init(&host, &settings);
    ss_pitch_set(&host, &world);
    ss_pitch_step(&host, (ss_wheels[SS_ROBOTS]){{100, 100}}, NULL);
    assert_point(host.reported.robots[0].position, -50, 0, 0);
    assert_point(host.reported.ball, 1, 0, 0);
    ss_pitch_step(&host, (ss_wheels[SS_ROBOTS]){{0, 0}}, NULL);
    assert_point(host.reported.robots[0].position, -50 + 0.23722, 0, 1e-9);
}
END_TEST

int main(void)
{
    return RUN_TESTS(
        a_free_ball_never_gains_energy_or_leaves, no_body_leaves_the_field_in_a_brawl,
        nothing_tunnels_at_twelve_cm_a_cycle, a_pinned_ball_stops_the_robot,
        a_ball_wedged_against_a_wall_stays, robots_push_each_other_and_rest_against_walls,
        a_keeper_that_only_just_catches_the_post_is_stopped, a_spinning_robot_kicks_the_ball,
        a_command_shows_two_cycles_later_and_the_ball_one_ahead);
}
