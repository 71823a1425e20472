/* A situation to drill, in the frame of the team under test. docs/drills.md has the format. */
#ifndef LAB_SETTINGS_SCENARIO_H
#define LAB_SETTINGS_SCENARIO_H

#include <stdio.h>

#include <simurosot/random.h>
#include <simurosot/team.h>

#include "os/files.h"

#define SCENARIO_FILE "a scenario"

enum {
    SCENARIO_VERSION = 3,
    BUILT_IN_SCENARIOS = 19,
    MOST_SCENARIOS = 10000, /* In one set. */
    SCENARIO_BALL = SS_ROBOTS,
    SCENARIO_BODIES,
    /* Where a side's bodies are kept whose sections name a role. */
    KEEPER_SLOT = 0,
    KICKER_SLOT = SS_TEAM_SIZE - 1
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
    SLIP_X,
    SLIP_Y,
    QUANTITIES
} quantity;

typedef struct start_spec {
    bool present, frozen;
    const char *section;
    int line, lines[QUANTITIES]; /* 0 for a key that is not there. */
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
    int goals[2]; /* Home and away, at the start. */
    ss_period period;
    double seconds_left; /* In the period, whose end also ends a trial. 0 if it is not set. */
    success success;
    bool ignores_fouls;
    ss_restart restart; /* What the teams are told. */
    bool placed;        /* The teams place themselves for it. */
    int side_event;     /* 7 or 8, or 0 for none. */
    bool recorded;      /* Fixed positions are taken as they are, even where bodies overlap. */
    bool varies;        /* Each trial moves the bodies by as much as a recording leaves open. */
    bool has_rules, has_restart;
    ss_rules rules;
    bool by_role[2]; /* Home and away: the keeper and the kicker are robots of the team's choice. */
    start_spec bodies[SCENARIO_BODIES];
} scenario;

/* Scenarios that are drilled as one. */
typedef struct scenario_set {
    const char *name;
    scenario *items;
    int count;
} scenario_set;

/* `name` is a built-in scenario or a path. */
bool scenario_load(scenario *drill, const char *name, error *problem);

/* A folder stands for its .ini files or, if it has none, for those of the folders in it. */
path_list scenario_files(const char *name);

/* Loads those. Free the set, even on failure. */
bool scenario_set_load(scenario_set *set, const char *name, error *problem);
void scenario_set_free(scenario_set *set);

/* Whether any away robot needs a team to run it. */
bool scenario_is_opposed(const scenario *drill);

/* Draws starts until no bodies overlap. False if that does not happen. */
bool scenario_draw(const scenario *drill, ss_random *random, ss_world *world, error *problem);

/* Writes the scenario that starts from this world. Of the settings, it keeps the cycles,
 * success and opponent, and the rules and restart if it has them. */
void scenario_write(FILE *out, const scenario *settings, const ss_world *world);

#endif
