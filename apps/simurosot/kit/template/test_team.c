/* Each test sets up a situation, lets the team play in the library's physics, and looks at the
 * outcome. The opponents stand still. */
#include "team.h"

#include <check.h>
#include <string.h>

/* Our robots as for a kick-off, theirs along a wall, and a still ball. */
static ss_world situation(double ball_x, double ball_y)
{
    ss_restart kick_off = {SS_KICK_OFF, true, {0, 0}};
    ss_formation formation = ss_default_formation(&kick_off);
    ss_world world;
    memset(&world, 0, sizeof world);
    world.ball.position = ss_xy(ball_x, ball_y);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        world.robots[i].position = formation.robots[i].position;
        world.robots[i].heading = formation.robots[i].heading;
        world.robots[SS_TEAM_SIZE + i].position = ss_xy(15.0 * i, 84);
    }
    return world;
}

/* The world at the first goal, or when time is up. */
static ss_world play(ss_world start, int cycles)
{
    double values[SS_MAX_PARAMETERS] = {0};
    for (int i = 0; i < team.parameter_count; i++)
        values[i] = team.parameters[i].value;
    ss_setup setup = {SS_RULES_MIDDLE, ss_physics_of(SS_RULES_MIDDLE), 1, values, NULL};
    void *context = team.create(&setup);

    ss_view view;
    memset(&view, 0, sizeof view);
    view.world = start;
    view.physics = setup.physics;
    while (view.cycle < cycles && fabs(view.world.ball.position.x) < SS_FIELD_X) {
        ss_wheels wheels[SS_ROBOTS] = {{0, 0}};
        team.step(context, &view, wheels);
        ss_world_step(view.physics, &view.world, wheels);
        view.restart_age = ++view.cycle;
    }
    team.destroy(context);
    return view.world;
}

START_TEST(scores_in_an_open_goal)
{
    ss_world end = play(situation(40, 10), 300);
    ck_assert_double_ge(end.ball.position.x, SS_FIELD_X);
}
END_TEST

START_TEST(keeper_stops_a_shot)
{
    ss_world start = situation(-75, 12);
    start.ball.velocity = start.ball.roll = ss_xy(-1.5, 0);
    ck_assert_double_gt(play(start, 40).ball.position.x, -SS_FIELD_X);
}
END_TEST

int main(void)
{
    TCase *situations = tcase_create("situations");
    tcase_set_timeout(situations, 30);
    tcase_add_test(situations, scores_in_an_open_goal);
    tcase_add_test(situations, keeper_stops_a_shot);
    Suite *suite = suite_create(team.name);
    suite_add_tcase(suite, situations);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failures = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failures != 0;
}
