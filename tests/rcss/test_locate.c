#include "common.h"

static const struct {
    const char *name;
    ss_vec place;
} flags[] = {
    {"f c", {0, 0}},          {"f c t", {0, -34}},        {"f r b", {52.5, 34}},
    {"g l", {-52.5, 0}},      {"f g r t", {52.5, -7.01}}, {"f p l c", {-36, 0}},
    {"f p r b", {36, 20.16}}, {"f b 0", {0, 39}},         {"f r 0", {57.5, 0}},
    {"f t l 50", {-50, -39}}, {"f b l 30", {-30, 39}},    {"f l b 20", {-57.5, 20}},
    {"f t r 30", {30, -39}},  {"f r t 30", {57.5, -30}},
};

static double rounded_distance(double distance)
{
    return rint(10 * exp(rint(100 * log(distance)) / 100)) / 10;
}

static bool locate(const char *text, rcss_side side, rcss_pose *pose)
{
    return rcss_locate(parsed(text)->see, side, pose);
}

START_TEST(a_name_gives_a_place)
{
    ss_vec place;
    for (int i = 0; i < LENGTH_OF(flags); i++) {
        ck_assert(rcss_landmark(flags[i].name, &place));
        assert_point(place, flags[i].place.x, flags[i].place.y, 0);
    }
    const char *others[] = {"f", "g", "f t", "f t l 5", "f t l 500", "f X Y", "l c", "b", ""};
    for (int i = 0; i < LENGTH_OF(others); i++)
        ck_assert_msg(!rcss_landmark(others[i], &place), "%s", others[i]);
}
END_TEST

START_TEST(rounded_sights_give_the_pose_back)
{
    ss_random random = ss_random_start(1, 0);
    samples errors = {0};
    for (int trial = 0; trial < 500; trial++) {
        rcss_pose truth = {random_point(&random, 55, 36)}, found;
        truth.face = ss_random_between(&random, -180, 180);
        char text[2000] = "(see 0", *end = text + strlen(text);
        int seen = 0;
        for (int i = 0; i < LENGTH_OF(flags); i++) {
            double direction = rcss_angle_to(truth.position, truth.face, flags[i].place);
            double distance = rounded_distance(ss_distance(truth.position, flags[i].place));
            if (fabs(direction) < 90 && ++seen)
                end += sprintf(end, " ((%s) %g %g)", flags[i].name, distance, rint(direction));
        }
        stpcpy(end, ")");
        ck_assert(locate(text, RCSS_LEFT, &found) == (seen >= 2));
        if (seen >= 2)
            add_sample(&errors, ss_distance(found.position, truth.position));
    }
    ck_assert_double_lt(quantile(&errors, 0.5), 0.15);
    ck_assert_double_lt(quantile(&errors, 0.95), 0.6);
}
END_TEST

START_TEST(one_flag_and_a_line_do_from_either_side_of_it)
{
    rcss_pose pose;
    ck_assert(locate("(see 0 ((f b 0) 10 30) ((l b) 5.8 -60))", RCSS_LEFT, &pose));
    assert_point(pose.position, 0, 29, 0.05);
    assert_near(pose.face, 60, 0.1);
    ck_assert(locate("(see 0 ((f c) 38 0) ((l b) 4 90))", RCSS_LEFT, &pose));
    assert_point(pose.position, 0, 38, 0.05);
    assert_near(pose.face, -90, 0.1);
}
END_TEST

START_TEST(the_right_team_has_its_own_frame)
{
    rcss_pose pose;
    ck_assert(locate("(see 0 ((f c) 10 0) ((g l) 62.5 0))", RCSS_RIGHT, &pose));
    assert_point(pose.position, -10, 0, 1e-6);
    assert_near(pose.face, 0, 1e-6);
}
END_TEST

START_TEST(too_little_leaves_the_pose_alone)
{
    const char *texts[] = {"(see 0)", "(see 0 ((f c) 10 0) ((F) 1 170))", "(see 0 ((l t) 5 40))",
                           "(see 0 ((f c) 0) ((g r) 0) ((l r) 90))"};
    for (int i = 0; i < LENGTH_OF(texts); i++) {
        rcss_pose pose = {{1, 2}, 3};
        ck_assert(!locate(texts[i], RCSS_LEFT, &pose) && pose.face == 3);
    }
}
END_TEST

START_TEST(the_ball_from_a_moving_viewer)
{
    rcss_pose viewer = {{5, 5}, 60};
    const rcss_object *ball = parsed("(see 0 ((b) 10 30 -0.5 5.7296))")->see->ball;
    assert_point(rcss_position_of(ball, viewer), 5, 15, 1e-9);
    assert_point(rcss_velocity_of(ball, viewer, ss_xy(0.25, 0)), -0.75, -0.5, 1e-4);
    ball = parsed("(see 0 ((b) 30))")->see->ball;
    ck_assert(isnan(rcss_position_of(ball, viewer).x));
    ck_assert(isnan(rcss_velocity_of(ball, viewer, ss_xy(0, 0)).y));
    assert_near(rcss_angle_to(ss_xy(1, 1), 170, ss_xy(1, 0)), 100, 1e-9);
}
END_TEST

int main(void)
{
    return RUN_TESTS(a_name_gives_a_place, rounded_sights_give_the_pose_back,
                     one_flag_and_a_line_do_from_either_side_of_it,
                     the_right_team_has_its_own_frame, too_little_leaves_the_pose_alone,
                     the_ball_from_a_moving_viewer);
}
