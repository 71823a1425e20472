/* The search behind `tune`: NLopt proposes parameter values, and matches score them. */
#ifndef HOST_TUNER_H
#define HOST_TUNER_H

#include "series.h"

typedef struct tuner {
    const arguments *given;
    match_settings settings;
    team_spec *teams; /* The tuned team, then its opponents. */
    int team_count;
    long matches;
    int evaluations;

    team_info info;
    double start[SS_MAX_PARAMETERS];
    int tuned[SS_MAX_PARAMETERS]; /* Rows of the table. */
    int tuned_count;
} tuner;

/* `best` gets a value for every parameter. False also if the user interrupts. */
bool tuner_search(const tuner *job, const char *state_path, double best[SS_MAX_PARAMETERS],
                  error *problem);

/* Loads the tuned team with these values. */
bool tuner_team(const tuner *job, const double *values, team_spec *team, error *problem);

#endif
