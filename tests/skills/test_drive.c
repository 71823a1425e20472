#include "support.h"

START_TEST(a_robot_reaches_any_pose_and_stays)
{
    ss_random random = ss_random_start(4, 0);
    for (int i = 0; i < 200; i++) {
        const ss_physics *physics = ss_physics_of((ss_rules)(i % 2));
        ss_robot robot = {random_point(&random, 100, 80), ss_random_between(&random, -3, 3),
                          random_point(&random, 3, 3), 0};
        ss_pose pose = {random_point(&random, 100, 80), i};
        for (int t = 0; t < 150; t++)
            ss_robot_step(physics, &robot, ss_stand_at(physics, &robot, pose));
        assert_point(robot.position, pose.position.x, pose.position.y, 2.2);
        assert_near(ss_cross(ss_direction(robot.heading), ss_direction(pose.heading)), 0, 0.02);
    }
}
END_TEST

START_TEST(it_reverses_to_a_point_behind_and_brakes_on_nonsense)
{
    ss_robot robot = {0};
    ss_wheels back = ss_drive_to(CLASSIC_PHYSICS, &robot, ss_xy(-50, 0));
    ss_wheels lost = ss_drive_to(CLASSIC_PHYSICS, &robot, ss_xy(NAN, INFINITY));
    ck_assert(back.left < -124 && back.right < -124 && lost.left == 0 && lost.right == 0);
}
END_TEST

START_TEST(predictors_differ_at_a_wall)
{
    ss_ball ball = {{0, 80}, {1, 2}, {1, 2}, 0};
    ss_vec paths[3][21];
    for (int model = 0; model < 3; model++)
        ss_predict_path(CLASSIC_PHYSICS, (ss_predictor)model, &ball, paths[model], 21);
    assert_point(paths[SS_PREDICT_LINEAR][20], 20, 120, 1e-12);
    assert_point(paths[SS_PREDICT_BOUNCE][20], 3.74 + 16.26 * 0.9, 87.48 - 16.26 * 0.8, 1e-9);
    ck_assert(paths[SS_PREDICT_SPIN][20].y > paths[SS_PREDICT_BOUNCE][20].y &&
              paths[SS_PREDICT_SPIN][20].y < 80);
}
END_TEST

START_TEST(reach_and_interception_match_a_real_run)
{
    ss_robot robot = {.velocity = {1, 0}};
    ss_vec path[60];
    ss_predict_path(CLASSIC_PHYSICS, SS_PREDICT_SPIN, &(ss_ball){.position = {70, 0}}, path, 60);
    int arrival = ss_intercept(CLASSIC_PHYSICS, &robot, path, 60);
    ck_assert_int_eq(ss_intercept(CLASSIC_PHYSICS, &robot, path, 5), 5);
    for (int t = 0; t < arrival; t++) {
        ck_assert(robot.position.x < 63.5);
        ss_robot_step(CLASSIC_PHYSICS, &robot, (ss_wheels){125, 125});
    }
    ck_assert(robot.position.x >= 63.5);
    assert_near(ss_reach(CLASSIC_PHYSICS, 1, arrival), robot.position.x, 1e-9);
}
END_TEST

START_TEST(a_strike_meets_the_ball_on_time_and_scores)
{
    ss_world world = empty_world();
    world.robots[0] = (ss_robot){{10, 30}, 0, {0, 0}, 0};
    world.ball = (ss_ball){{50, -10}, {0, 0.5}, {0, 0.5}, 0};
    ss_forecast forecast;
    ss_forecast_ball(CLASSIC_PHYSICS, SS_PREDICT_SPIN, &world.ball, &forecast);
    ss_strike plan =
        ss_strike_towards(CLASSIC_PHYSICS, world.robots, &forecast, ss_xy(110, 0), 11, 1);
    ss_wheels wheels[SS_ROBOTS] = {{0, 0}};
    for (int t = 1; t < SS_HORIZON && world.ball.position.x < SS_FIELD_X; t++) {
        if (plan.cycles == 3)
            assert_point(world.ball.position, forecast.path[t - 1].x, forecast.path[t - 1].y, 0.01);
        wheels[0] = plan.cycles > plan.end ? ss_strike_step(CLASSIC_PHYSICS, world.robots, &plan)
                                           : (ss_wheels){0, 0};
        ss_world_step(CLASSIC_PHYSICS, &world, wheels);
    }
    ck_assert(world.ball.position.x > SS_FIELD_X);
}
END_TEST

int main(void)
{
    return RUN_TESTS(a_robot_reaches_any_pose_and_stays,
                     it_reverses_to_a_point_behind_and_brakes_on_nonsense,
                     predictors_differ_at_a_wall, reach_and_interception_match_a_real_run,
                     a_strike_meets_the_ball_on_time_and_scores);
}
