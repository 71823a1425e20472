#include "support.h"

#include "physics/wheels.h"

static ss_robot after(ss_rules rules, ss_robot robot, ss_wheels wheels, int cycles)
{
    for (int i = 0; i < cycles; i++)
        ss_robot_step(ss_physics_of(rules), &robot, wheels);
    return robot;
}

START_TEST(the_drive_has_the_measured_limits)
{
    ss_robot rest = {0};
    assert_near(after(SS_RULES_MIDDLE, rest, (ss_wheels){500, 500}, 300).velocity.x, 4.84, 0.005);
    assert_near(after(SS_RULES_MIDDLE, rest, (ss_wheels){-125, 125}, 60).turn_rate / DEGREE, 66.8,
                0.05);
    assert_near(after(SS_RULES_V5, rest, (ss_wheels){125, 125}, 300).velocity.x * 66, 322, 0.5);
    /* At (0, 125) half of the turn is lost. */
    assert_near(after(SS_RULES_MIDDLE, rest, (ss_wheels){0, 125}, 1).turn_rate / DEGREE,
                0.14733 * 31.25, 1e-9);
}
END_TEST

START_TEST(a_wheel_at_zero_brakes_unless_the_other_runs_forwards)
{
    ss_robot moving = {.velocity = {2, 1}};
    assert_point(after(SS_RULES_MIDDLE, moving, (ss_wheels){0, 0}, 1).velocity, 2 * 0.3387, 0.495,
                 1e-3);
    assert_point(after(SS_RULES_MIDDLE, moving, (ss_wheels){NAN, NAN}, 1).velocity, 2 * 0.3387,
                 0.495, 1e-3);
    assert_point(after(SS_RULES_V5, moving, (ss_wheels){0, 0}, 1).velocity, 2 * 0.364, 0.364, 2e-3);
    ss_robot locked = after(SS_RULES_MIDDLE, moving, (ss_wheels){0, -1e-6}, 1);
    assert_near(locked.velocity.x, 2 * (0.93875 - 0.3), 1e-3);
    assert_near(locked.turn_rate / DEGREE, 2 * 18.63, 0.02);
    assert_near(after(SS_RULES_MIDDLE, moving, (ss_wheels){0, 1e-6}, 1).velocity.x, 2 * 0.93875,
                1e-6);
}
END_TEST

START_TEST(commands_can_be_inferred_from_motion)
{
    ss_random random = ss_random_start(2, 0);
    for (int i = 0; i < 2000; i++) {
        ss_vec given = random_point(&random, 125, 125);
        ss_robot before = {{0, 0}, given.x, random_point(&random, 3, 3), 0.002 * given.y};
        ss_robot real = after(SS_RULES_MIDDLE, before, (ss_wheels){given.x, given.y}, 1);
        ss_robot again =
            after(SS_RULES_MIDDLE, before, ss_infer_wheels(CLASSIC_PHYSICS, &before, &real), 1);
        assert_point(again.velocity, real.velocity.x, real.velocity.y, 1e-4);
        assert_near(again.turn_rate, real.turn_rate, 1e-4);
    }
    ss_robot next = after(SS_RULES_MIDDLE, (ss_robot){0},
                          ss_wheels_for(CLASSIC_PHYSICS, &(ss_robot){0}, 0.2, 0.01), 1);
    assert_near(next.velocity.x, 0.2, 1e-9);
    assert_near(next.turn_rate, 0.01, 1e-9);
}
END_TEST

START_TEST(a_kicked_ball_slides_to_three_quarters_and_rolls_on)
{
    ss_ball ball = {.position = {-90, 0}, .velocity = {2, 0}};
    for (int i = 0; i < 60; i++)
        ss_ball_step(CLASSIC_PHYSICS, &ball);
    assert_point(ball.velocity, 1.5, 0, 1e-9);
    assert_point(ball.roll, 1.5, 0, 1e-9);
}
END_TEST

START_TEST(a_rolling_ball_hops_up_a_wall_and_slides_when_it_lands)
{
    ss_ball ball = {{0, 85}, {0, 3}, {0, 3}, 0};
    for (int i = 0; i < 4; i++)
        ss_ball_step(CLASSIC_PHYSICS, &ball);
    assert_point(ball.velocity, 0, -3 * 0.457, 1e-9);
    assert_point(ball.roll, 0, 0.75, 1e-9);
    for (int i = 0; i < 3; i++)
        ss_ball_step(CLASSIC_PHYSICS, &ball);
    double speed = ball.velocity.y;
    ss_ball_step(CLASSIC_PHYSICS, &ball);
    assert_near(ball.velocity.y - speed, 0.037, 1e-9);
}
END_TEST

START_TEST(tracking_learns_the_spin_from_a_bounce)
{
    ss_ball ball = {{0, 40}, {0.5, 3}, {0.5, 3}, -0.5};
    ss_ball_track track = ss_track_ball_start(ball.position);
    for (int i = 0; i < 21; i++) {
        ss_ball_step(CLASSIC_PHYSICS, &ball);
        ss_track_ball(CLASSIC_PHYSICS, &track, ball.position);
    }
    ck_assert(fabs(ball.spin) > 0.02);
    assert_near(track.ball.spin, ball.spin, 0.005);
}
END_TEST

START_TEST(tracking_recovers_velocity_and_roll_through_a_bounce)
{
    ss_ball ball = {.position = {0, 40}, .velocity = {1, 3}};
    ss_ball_track track = ss_track_ball_start(ball.position);
    for (int i = 0; i < 21; i++) {
        ss_ball_step(CLASSIC_PHYSICS, &ball);
        ss_track_ball(CLASSIC_PHYSICS, &track, ball.position);
    }
    ck_assert(ball.velocity.y < 0);
    assert_point(track.ball.velocity, ball.velocity.x, ball.velocity.y, 0.03);
    assert_point(track.ball.roll, ball.roll.x, ball.roll.y, 0.2);
    assert_near(ss_track_robot((ss_pose){{0, 0}, 3.1}, (ss_pose){{1, 0}, -3.1}).turn_rate,
                2 * SS_PI - 6.2, 1e-12);
}
END_TEST

int main(void)
{
    return RUN_TESTS(
        the_drive_has_the_measured_limits, a_wheel_at_zero_brakes_unless_the_other_runs_forwards,
        commands_can_be_inferred_from_motion, a_kicked_ball_slides_to_three_quarters_and_rolls_on,
        a_rolling_ball_hops_up_a_wall_and_slides_when_it_lands,
        tracking_learns_the_spin_from_a_bounce,
        tracking_recovers_velocity_and_roll_through_a_bounce);
}
