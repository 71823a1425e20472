/* Simuro5v5's physics. The expected values are those of its scene rebuilt on PhysX. */
#include "support.h"

#include "physics/ball.h"

#define V5 ss_physics_of(SS_RULES_V5)

static void run(ss_world *world, ss_wheels first_robot, int cycles)
{
    ss_wheels wheels[SS_ROBOTS] = {first_robot};
    for (int i = 1; i < SS_ROBOTS; i++)
        wheels[i] = (ss_wheels){1e-9, 1e-9};
    for (int i = 0; i < cycles; i++)
        ss_world_step(V5, world, wheels);
}

START_TEST(a_wheel_at_zero_coasts_or_brakes_and_pivots)
{
    const struct {
        ss_wheels wheels;
        double kept, slip_kept, pivot_sign;
    } cases[] = {
        {{30, 50}, 0.939532, 0.181957, 0}, {{0, 50}, 0.939532, 0.939532, 0},
        {{0, -50}, 0.363775, 0.363775, 1}, {{-50, 0}, 0.363775, 0.363775, -1},
        {{0, 0}, 0.363775, 0.363775, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ss_wheels wheels = cases[i].wheels;
        ss_robot robot = {.velocity = {2, 1}, .turn_rate = 10 * DEGREE};
        ss_robot_step(V5, &robot, wheels);
        assert_point(robot.position, 2 * cases[i].kept + 0.0011811 * (wheels.left + wheels.right),
                     cases[i].slip_kept, 1e-5);
        double sign = cases[i].pivot_sign;
        double pivot = 17.6565 * (2 * sign - fabs(sign) * 3.93353 * sin(10 * DEGREE));
        assert_near(robot.heading / DEGREE,
                    7.23136 + 0.0737151 * (wheels.right - wheels.left) + pivot, 1e-3);
    }
}
END_TEST

START_TEST(the_ball_bounces_off_walls_corners_and_the_back_of_the_goal)
{
    const struct {
        ss_vec from, velocity, after;
        int cycles;
    } cases[] = {
        {{0, 80}, {1, 2}, {1, -0.91}, 8},
        {{95, 75}, {1, 1}, {-0.455, -0.455}, 9}, /* Legs of 7 would be met in cycle 10. */
        {{105, 0}, {2, 0}, {2, 0}, 8},
        {{105, 0}, {2, 0}, {-0.91, 0}, 10},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ss_ball ball = {.position = cases[i].from, .velocity = cases[i].velocity};
        for (int t = 0; t < cases[i].cycles; t++)
            ss_ball_step(V5, &ball);
        assert_point(ball.velocity, cases[i].after.x, cases[i].after.y, 1e-9);
    }
}
END_TEST

START_TEST(a_robot_bounces_off_a_wall)
{
    ss_world world = empty_world();
    world.robots[0] = (ss_robot){{104, 50}, 0, {3, 0}, 0};
    run(&world, (ss_wheels){1e-9, 1e-9}, 2);
    assert_point(world.robots[0].velocity, -0.455 * 3 * square(0.939532), 0, 1e-3);
}
END_TEST

START_TEST(a_robot_and_the_ball_go_on_together)
{
    ss_world world = empty_world();
    world.robots[0] = (ss_robot){{-7, 0}, 0, {2, 0}, 0};
    run(&world, (ss_wheels){1e-9, 1e-9}, 1);
    assert_point(world.ball.velocity, 2 * 0.939532 * 10 / 10.95, 0, 1e-5);
    assert_point(world.robots[0].velocity, world.ball.velocity.x, 0, 1e-9);
}
END_TEST

START_TEST(a_lone_ball_moves_as_in_the_world_and_never_speeds_up)
{
    ss_random random = ss_random_start(5, 0);
    for (int i = 0; i < 200; i++) {
        ss_world world = empty_world();
        world.ball.position = random_point(&random, 95, 80);
        world.ball.velocity = random_point(&random, 8, 8);
        ss_ball ball = world.ball;
        for (int t = 0; t < 150; t++) {
            double speed = ss_length(ball.velocity);
            ss_ball_step(V5, &ball);
            run(&world, (ss_wheels){0, 0}, 1);
            if (ss_distance(ball.position, world.ball.position) != 0 ||
                ss_length(ball.velocity) > speed + 1e-9 ||
                ss_nearest_wall(V5, ball.position).depth > 6)
                ck_abort_msg("ball %d in cycle %d", i, t);
        }
    }
}
END_TEST

START_TEST(bodies_set_down_on_one_spot_come_apart)
{
    for (int i = 0; i < 2; i++) {
        ss_vec spot = i ? ss_xy(104, 84) : ss_xy(0, 0);
        ss_world world = {.ball.position = spot};
        for (int robot = 0; robot < SS_ROBOTS; robot++)
            world.robots[robot].position = spot;
        run(&world, (ss_wheels){0, 0}, 100);
        for (int a = 0; a < SS_ROBOTS; a++) {
            ck_assert(ss_on_field(world.robots[a].position));
            for (int b = 0; b < a; b++)
                ck_assert(ss_distance(world.robots[a].position, world.robots[b].position) > 7.8);
        }
    }
}
END_TEST

int main(void)
{
    return RUN_TESTS(a_wheel_at_zero_coasts_or_brakes_and_pivots,
                     the_ball_bounces_off_walls_corners_and_the_back_of_the_goal,
                     a_robot_bounces_off_a_wall, a_robot_and_the_ball_go_on_together,
                     a_lone_ball_moves_as_in_the_world_and_never_speeds_up,
                     bodies_set_down_on_one_spot_come_apart);
}
