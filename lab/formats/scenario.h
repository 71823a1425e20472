/* A situation to drill, in the frame of the team under test. docs/drills.md has the format. */
#ifndef LAB_FORMATS_SCENARIO_H
#define LAB_FORMATS_SCENARIO_H

#include <stdio.h>

#include <simurosot/random.h>
#include <simurosot/team.h>

#include "os/error.h"

enum {
    SCENARIO_VERSION = 1,
    BUILT_IN_SCENARIOS = 6,
    SCENARIO_BALL = SS_ROBOTS,
    SCENARIO_BODIES
};
extern const char *const built_in_scenarios[BUILT_IN_SCENARIOS];

typedef struct range {
    double low, high;
} range;

/* `heading` is the ball's direction of travel, in degrees. */
typedef enum quantity {
    AT_X,
    AT_Y,
    HEADING,
    SPEED,
    TURN,
    QUANTITIES
} quantity;

typedef struct start_spec {
    bool present, frozen;
    int line;
    range ranges[QUANTITIES];
} start_spec;

typedef enum success {
    SUCCESS_GOAL,
    SUCCESS_SAVE
} success;

typedef struct scenario {
    char name[256];
    char opponent[200];
    int cycles;
    success success;
    bool ignores_fouls;
    ss_restart restart; /* What the teams are told. */
    start_spec bodies[SCENARIO_BODIES];
} scenario;

/* `name` is a built-in scenario or a path. */
bool scenario_load(scenario *drill, const char *name, error *problem);

/* Draws starts until no bodies overlap. False if that does not happen. */
bool scenario_draw(const scenario *drill, ss_random *random, ss_world *world, error *problem);

/* Writes the scenario that starts from exactly this world. */
void scenario_write(FILE *out, const scenario *settings, const ss_world *world);

#endif
