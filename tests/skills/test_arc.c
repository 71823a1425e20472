#include "support.h"

static const ss_vec ball = {40, 0};
static const ss_vec goal = {110, 0};

START_TEST(the_worked_values_hold)
{
    ss_vec target = {7, 7};
    ck_assert(!ss_arc_target(ss_xy(40, 30), ball, goal, &target));
    assert_point(target, 7, 7, 0);
    ck_assert(ss_arc_target(ss_xy(0, 30), ball, goal, &target));
    assert_point(target, 8.75, 0, 1e-12);
    ck_assert(ss_arc_target(ss_xy(0, 0), ball, goal, &target));
    assert_point(target, 20, 0, 1e-12);
}
END_TEST

START_TEST(the_target_is_on_bisector_and_ray_and_mirrors)
{
    ss_random random = ss_random_start(3, 0);
    int defined = 0;
    for (int i = 0; i < 3000; i++) {
        ss_vec c = random_point(&random, 110, 90);
        ss_vec k = random_point(&random, 105, 85);
        ss_vec g = {110, ss_random_between(&random, -20, 20)};
        ss_vec s;
        ss_vec mirrored;
        bool exists = ss_arc_target(c, k, g, &s);
        ck_assert(exists == (ss_dot(ss_sub(k, g), ss_sub(c, k)) > 0));
        ck_assert(exists ==
                  ss_arc_target(ss_xy(c.x, -c.y), ss_xy(k.x, -k.y), ss_xy(g.x, -g.y), &mirrored));
        if (!exists)
            continue;
        defined++;
        double tolerance = 1e-9 * (1 + ss_length(s));
        assert_near(ss_distance(s, c), ss_distance(s, k), tolerance);
        assert_near(ss_distance(g, s), ss_distance(g, k) + ss_distance(k, s), tolerance);
        assert_point(mirrored, s.x, -s.y, tolerance);
        assert_near(ss_dot(ss_arc_direction(c, k, g), ss_unit(ss_sub(s, c))), 1, 1e-9);
    }
    ck_assert_int_gt(defined, 1000);
}
END_TEST

START_TEST(degenerate_cases_are_defined)
{
    ss_vec target;
    ck_assert(!ss_arc_target(ball, ball, goal, &target) &&
              !ss_arc_target(ss_xy(0, 0), goal, goal, &target));
    ck_assert(ss_arc_target(ss_xy(110, 80), ss_xy(110, 40), goal, &target));
    assert_point(target, 110, 60, 1e-12);
    assert_point(ss_arc_direction(ball, ball, goal), 1, 0, 0);
    assert_point(ss_arc_direction(goal, goal, goal), 1, 0, 0);
    assert_point(ss_arc_direction(ss_xy(40, 30), ball, goal), -1, 0, 1e-12);
    assert_point(ss_reposition(ball, ball, goal, 20), 20, 0, 1e-12);
    assert_point(ss_reposition(ss_xy(0, 0), ball, ball, 20), 20, 0, 1e-12);
    assert_point(ss_predict_linear(ball, ball, 30), 40, 0, 0);
    assert_point(ss_predict_linear(ss_xy(39, 2), ball, 10), 50, -20, 0);
}
END_TEST

START_TEST(repositioning_reaches_the_triangle_without_touching_the_ball)
{
    ss_robot robot = {.position = {80, 0}};
    ck_assert(!ss_ball_in_shot_triangle(robot.position, ball));
    for (int i = 0; i < 100; i++) {
        ss_robot_step(
            CLASSIC_PHYSICS, &robot,
            ss_drive_to(CLASSIC_PHYSICS, &robot, ss_reposition(robot.position, ball, goal, 20)));
        ck_assert(ss_distance(robot.position, ball) > 8.1);
    }
    ck_assert(ss_ball_in_shot_triangle(robot.position, ball));
}
END_TEST

int main(void)
{
    return RUN_TESTS(the_worked_values_hold, the_target_is_on_bisector_and_ray_and_mirrors,
                     degenerate_cases_are_defined,
                     repositioning_reaches_the_triangle_without_touching_the_ball);
}
