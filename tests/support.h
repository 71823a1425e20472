/* What every Check program here shares. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <check.h>
#include <stdlib.h>

#include <simurosot/simurosot.h>

#include "core/frame.h"

#define assert_near(actual, expected, tolerance)                                                   \
    ck_assert_double_eq_tol(actual, expected, tolerance)

#define CLASSIC_PHYSICS ss_physics_of(SS_RULES_MIDDLE)

static inline void assert_point(ss_vec actual, double x, double y, double tolerance)
{
    ck_assert_msg(ss_distance(actual, ss_xy(x, y)) <= tolerance, "(%.9g, %.9g) is not (%g, %g)",
                  actual.x, actual.y, x, y);
}

static inline ss_vec random_point(ss_random *random, double x, double y)
{
    double first = ss_random_between(random, -x, x);
    return ss_xy(first, ss_random_between(random, -y, y));
}

/* Only the ball, on the centre spot. */
static inline ss_world empty_world(void)
{
    ss_world world = {0};
    for (int i = 0; i < SS_ROBOTS; i++)
        world.robots[i].position = ss_xy(20.0 * i, 500);
    return world;
}

static inline int run_tests(const char *name, const TTest *const *tests)
{
    Suite *suite = suite_create(name);
    TCase *all = tcase_create(name);
    tcase_set_timeout(all, 120);
    for (; *tests; tests++)
        tcase_add_test(all, *tests);
    suite_add_tcase(suite, all);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failures = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}

#define SKIPPED 77 /* The exit status that Meson takes for that. */
#define RUN_TESTS(...) run_tests(__FILE__, (const TTest *[]){__VA_ARGS__, NULL})

#endif
