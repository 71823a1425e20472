/* The search behind `tune`: NLopt proposes parameter values, and matches score them. */
#ifndef LAB_EXPERIMENTS_TUNER_H
#define LAB_EXPERIMENTS_TUNER_H

#include "experiments/series_play.h"

typedef struct tuner {
    series_plan plan;
    match_settings settings;
    team_spec *teams; /* The tuned team, then its opponents. */
    int team_count;
    long matches;
    int evaluations;

    team_info info;
    double start[SS_MAX_PARAMETERS];
    int tuned[SS_MAX_PARAMETERS]; /* Rows of the table. */
    int tuned_count;
    void (*on_trial)(const struct tuner *job, int number, double goal_difference);
} tuner;

/* `best` gets a value for every parameter. False also if the user interrupts. */
bool tuner_search(const tuner *job, const char *state_path, double best[SS_MAX_PARAMETERS],
                  error *problem);

/* Loads the tuned team with these values. */
bool tuner_team(const tuner *job, const double *values, team_spec *team, error *problem);

#endif
