/* Drawing a start from a scenario. Stored baselines depend on the order of the draws. */
#include <string.h>

#include "core/numeric.h"
#include "core/restart.h"
#include "settings/scenario.h"

enum {
    MOST_DRAWS = 2000
};

static bool is_fixed(range values)
{
    return values.low >= values.high;
}

/* `rolling` gets the velocity without the slip. */
static ss_robot draw_body(const start_spec *body, ss_random *random, ss_vec *rolling)
{
    double values[QUANTITIES];
    for (int i = 0; i < QUANTITIES; i++) {
        range wanted = body->ranges[i];
        bool drawn = i <= TURN || !is_fixed(wanted); /* Version 1 had no slip. */
        values[i] = drawn ? ss_random_between(random, wanted.low, wanted.high) : wanted.low;
    }
    double heading = ss_wrap(values[HEADING] * DEGREE);
    *rolling = ss_scale(ss_direction(heading), values[SPEED]);
    return (ss_robot){{values[AT_X], values[AT_Y]},
                      heading,
                      ss_add(*rolling, ss_xy(values[SLIP_X], values[SLIP_Y])),
                      values[TURN] * DEGREE};
}

/* About the error with which a host puts a body down, and with which poses give its speed. */
static void vary_body(ss_robot *body, ss_random *random)
{
    body->position.x += ss_random_between(random, -0.2, 0.2);
    body->position.y += ss_random_between(random, -0.2, 0.2);
    body->velocity.x += ss_random_between(random, -0.02, 0.02);
    body->velocity.y += ss_random_between(random, -0.02, 0.02);
    body->heading = ss_wrap(body->heading + ss_random_between(random, -DEGREE, DEGREE));
}

static bool is_as_recorded(const scenario *drill, int index)
{
    const range *ranges = drill->bodies[index].ranges;
    return drill->recorded && is_fixed(ranges[AT_X]) && is_fixed(ranges[AT_Y]);
}

/* The margins let in slight overlaps. Gives what a body is in, or NULL. */
static const char *obstruction(const scenario *drill, const ss_robot *bodies, int index)
{
    double size = index == SCENARIO_BALL ? 2 : 3.5;
    bool trusted = is_as_recorded(drill, index);
    ss_vec at = {fabs(bodies[index].position.x), fabs(bodies[index].position.y)};
    if (!trusted && ((at.x > SS_FIELD_X - size && at.y > SS_GOAL_Y) || at.x + at.y > 189.5 - size ||
                     at.x > SS_FIELD_X + 15 - size || at.y > SS_FIELD_Y - size))
        return "the wall";
    for (int other = 0; other < index; other++)
        if (drill->bodies[other].present && !(trusted && is_as_recorded(drill, other)) &&
            ss_distance(bodies[index].position, bodies[other].position) < size + 3.5)
            return drill->bodies[other].section;
    return NULL;
}

/* Absent robots wait far outside, at their own end. */
static ss_robot parked(int index)
{
    double end = index < SS_TEAM_SIZE ? -1 : 1;
    return (ss_robot){.position = {end * (100 - 10 * (index % SS_TEAM_SIZE)), end * 400}};
}

/* Until they are placed, both sides stand as for the other's kick-off. */
static void draw_restart(const scenario *drill, ss_random *random, ss_world *world)
{
    const range *side = &drill->bodies[SCENARIO_BALL].ranges[AT_Y];
    ss_restart restart = make_restart(drill->restart.kind, drill->restart.ours,
                                      ss_random_between(random, side->low, side->high));
    ss_formation waiting = ss_default_formation(&(ss_restart){SS_KICK_OFF, false, {0, 0}});
    *world = (ss_world){.ball.position = restart.ball};
    for (int i = 0; i < SS_ROBOTS; i++) {
        ss_pose pose = waiting.robots[i % SS_TEAM_SIZE];
        pose = i < SS_TEAM_SIZE ? pose : turned_pose(pose);
        world->robots[i] = drill->bodies[i].present
                               ? (ss_robot){.position = pose.position, .heading = pose.heading}
                               : parked(i);
    }
}

bool scenario_draw(const scenario *drill, ss_random *random, ss_world *world, error *problem)
{
    if (drill->placed) {
        draw_restart(drill, random, world);
        return true;
    }
    ss_robot bodies[SCENARIO_BODIES];
    ss_vec rolling = {0, 0};
    const char *obstacle = NULL;
    int body = 0;
    for (int draws = 0; draws < MOST_DRAWS; draws++) {
        for (body = 0, obstacle = NULL; body < SCENARIO_BODIES && !obstacle; body++) {
            bodies[body] = parked(body);
            if (drill->bodies[body].present) {
                bodies[body] = draw_body(&drill->bodies[body], random, &rolling);
                obstacle = obstruction(drill, bodies, body);
            }
        }
        if (!obstacle) {
            for (int i = 0; i < SCENARIO_BODIES && drill->varies; i++)
                if (drill->bodies[i].present && !drill->bodies[i].frozen)
                    vary_body(&bodies[i], random);
            const ss_robot *ball = &bodies[SCENARIO_BALL];
            world->ball = (ss_ball){ball->position, ball->velocity, rolling, ball->turn_rate};
            memcpy(world->robots, bodies, sizeof world->robots);
            return true;
        }
    }
    return FAIL(problem, "%d: impossible pose: %s is inside %s", drill->bodies[body - 1].line,
                drill->bodies[body - 1].section, obstacle);
}
