/* Each test sets up a situation, lets the team play in the library's physics, and looks at the
 * outcome. The opponents stand still. */
#include "team.h"

#include <stdio.h>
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
    ss_setup setup = {SS_RULES_MIDDLE, ss_physics_of(SS_RULES_MIDDLE), 1, values};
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

static bool scores_in_an_open_goal(void)
{
    return play(situation(40, 10), 300).ball.position.x >= SS_FIELD_X;
}

static bool keeper_stops_a_shot(void)
{
    ss_world start = situation(-75, 12);
    start.ball.velocity = start.ball.roll = ss_xy(-1.5, 0);
    return play(start, 40).ball.position.x > -SS_FIELD_X;
}

static int report(const char *name, bool passed)
{
    printf("%s: %s\n", passed ? "ok" : "FAILED", name);
    return !passed;
}

int main(void)
{
    int failures = report("scores in an open goal", scores_in_an_open_goal());
    failures += report("the keeper stops a shot", keeper_stops_a_shot());
    return failures != 0;
}
