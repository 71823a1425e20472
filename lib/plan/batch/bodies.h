/* Eight worlds, laid out so that one operation works on the same body in all of them. */
#ifndef SS_PLAN_BATCH_BODIES_H
#define SS_PLAN_BATCH_BODIES_H

#include "core/numeric.h"
#include "plan/batch/lanes.h"

typedef struct robots {
    pair at, velocity, axis;
    lanes turn_rate;
    lanes playing, keeper; /* 1 or 0. */
    lanes liveliness;
    lanes number; /* NOBODY for one that does not play. */
} robots;

typedef struct worlds {
    pair ball, velocity, roll;
    lanes spin;
    robots robots[SS_ROBOTS];
    lanes v5, kick, kick_cycles, delay;
} worlds;

enum {
    WORLD_ROWS = sizeof(worlds) / sizeof(lanes)
};

_Static_assert(sizeof(robots) == ROBOT_ROWS * sizeof(lanes), "the verdicts read these rows");

/* Tiny numbers would become denormal floats, which some processors are very slow with. */
INLINE float flushed(double value)
{
    return fabs(value) < 1e-6 ? 0 : (float)value;
}

/* In the order of the members of `worlds`. */
static void list_position(const position *from, float row[WORLD_ROWS])
{
    const ss_ball *ball = &from->world.ball;
    const double of_ball[] = {ball->position.x, ball->position.y, ball->velocity.x,
                              ball->velocity.y, ball->roll.x,     ball->roll.y,
                              ball->spin};
    for (int i = 0; i < COUNT_OF(of_ball); i++)
        *row++ = flushed(of_ball[i]);
    for (int robot = 0; robot < SS_ROBOTS; robot++) {
        const ss_robot *body = &from->world.robots[robot];
        ss_vec axis = direction_of_wrapped(wrapped(body->heading));
        bool plays = has(from->playing, robot);
        bool keeps = plays && (robot >= SS_TEAM_SIZE ? from->kick >= 0 : from->kick <= 0) &&
                     (from->kick || robot == from->keepers[robot / SS_TEAM_SIZE]);
        const double of_robot[] = {plays ? body->position.x : 20.0 * robot,
                                   plays ? body->position.y : 1000,
                                   body->velocity.x,
                                   body->velocity.y,
                                   axis.x,
                                   axis.y,
                                   body->turn_rate,
                                   plays,
                                   keeps,
                                   from->liveliness[robot],
                                   plays ? robot : NOBODY};
        for (int i = 0; i < COUNT_OF(of_robot); i++)
            *row++ = flushed(of_robot[i]);
    }
    *row++ = from->rules == SS_RULES_V5 ? 1.0F : 0.0F;
    *row++ = (float)from->kick;
    *row++ = (float)from->kick_cycles;
    *row = (float)from->delay;
}

static void load_worlds(worlds *to, const position *const positions[LANES])
{
    float table[WORLD_ROWS][LANES];
    float row[WORLD_ROWS];
    for (int lane = 0; lane < LANES; lane++) {
        if (lane == 0 || positions[lane] != positions[lane - 1])
            list_position(positions[lane], row);
        for (int i = 0; i < WORLD_ROWS; i++)
            table[i][lane] = row[i];
    }
    memcpy(to, table, sizeof *to);
}

#endif
