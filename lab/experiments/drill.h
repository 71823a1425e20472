/* Running one team through many starts of a scenario. */
#ifndef LAB_EXPERIMENTS_DRILL_H
#define LAB_EXPERIMENTS_DRILL_H

#include "experiments/match.h"
#include "experiments/samples.h"
#include "formats/scenario.h"

typedef struct trial {
    int index;
    colour side; /* Of the team under test: yellow in even trials, blue in odd ones. */
    ss_world start;
    bool success, scored, conceded;
    int shot_cycle; /* When a touch first sent the ball towards the goal mouth, or -1. */
    int cycles;
} trial;

typedef struct drill_settings {
    match_settings match;
    int first_trial, trials;
    /* Both optional. The cycle is in the tested team's frame. */
    void (*on_cycle)(void *context, const trial *current, const record *cycle);
    void (*on_trial)(void *context, const trial *done);
    void *context;
} drill_settings;

typedef struct drill_result {
    int trials[2], successes[2]; /* By colour. */
    int goals, conceded;
    samples shot_cycles, goal_cycles;
    incident_log incidents;
} drill_result;

/* A team's fault ends the drill early; it is in result->incidents. */
bool run_drill(const scenario *drill, const team_spec *team, const drill_settings *settings,
               drill_result *result, error *problem);

void drill_result_free(drill_result *result);

#endif
