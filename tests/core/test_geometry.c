#include "support.h"

START_TEST(trigonometry_agrees_with_libm)
{
    ss_random random = ss_random_start(1, 0);
    for (int i = 0; i < 2000; i++) {
        double angle = ss_random_between(&random, -50, 50);
        ss_vec v = random_point(&random, 100, 100);
        assert_point(ss_direction(angle), cos(angle), sin(angle), 1e-10);
        assert_near(ss_angle(v), atan2(v.y, v.x), 1e-12);
        assert_near(ss_wrap(angle), remainder(angle, 2 * SS_PI), 1e-12);
    }
}
END_TEST

START_TEST(degenerate_input_has_defined_results)
{
    ck_assert(ss_angle(ss_xy(0, 0)) == 0 && ss_angle(ss_xy(NAN, 1)) == 0);
    assert_near(ss_angle(ss_xy(0, -2)), -SS_PI / 2, 1e-15);
    assert_near(ss_angle(ss_xy(-2, 0)), SS_PI, 1e-15);
    ck_assert(ss_wrap(NAN) == 0 && ss_wrap(INFINITY) == 0 && ss_clamp(NAN, 1, 2) == 1);
    assert_point(ss_unit(ss_xy(0, 0)), 0, 0, 0);
    assert_point(ss_nearest_on_segment(ss_xy(5, 5), ss_xy(1, 1), ss_xy(1, 1)), 1, 1, 0);
}
END_TEST

START_TEST(triangles_hold_their_edges_in_either_winding)
{
    ss_vec a = {0, 0};
    ss_vec b = {10, 0};
    ss_vec c = {0, 10};
    ck_assert(ss_in_triangle(ss_xy(2, 2), a, b, c) && ss_in_triangle(ss_xy(2, 2), a, c, b));
    ck_assert(ss_in_triangle(ss_xy(5, 5), a, b, c) && !ss_in_triangle(ss_xy(5.01, 5), a, b, c));
    ck_assert(ss_in_triangle(ss_xy(15, 0), a, b, ss_xy(20, 0)) &&
              !ss_in_triangle(ss_xy(25, 0), a, b, ss_xy(20, 0)));
}
END_TEST

START_TEST(random_numbers_have_their_stated_shape)
{
    ss_random reference = {0};
    ck_assert_uint_eq(ss_random_bits(&reference), 0xE220A8397B1DCDAFU);
    ss_random random = ss_random_start(7, 1);
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < 20000; i++) {
        double value = ss_random_normal(&random);
        sum += value;
        squares += value * value;
    }
    assert_near(sum / 20000, 0, 0.03);
    assert_near(squares / 20000, 1, 0.03);
}
END_TEST

int main(void)
{
    return RUN_TESTS(trigonometry_agrees_with_libm, degenerate_input_has_defined_results,
                     triangles_hold_their_edges_in_either_winding,
                     random_numbers_have_their_stated_shape);
}
