/* The search behind `tune`: SPSA proposes parameter values, matches score them, and a journal
 * keeps every evaluation so that the search can be resumed. */
#ifndef LAB_TUNING_TUNER_H
#define LAB_TUNING_TUNER_H

#include "drills/drill.h"
#include "series/series_play.h"

enum {
    USUAL_MATCHES = 2000, /* In all. */
    DRILL_TRIALS = 10,    /* In such a run, or two for each start if that is more. */
    MOST_EVALUATIONS = 100000,
    MOST_EVALUATION_MATCHES = 100000
};

typedef struct tuner {
    series_plan plan;
    match_settings settings;
    team_spec *teams; /* The tuned team, then its opponents. */
    int team_count;
    scenario_set *drills; /* In place of opponents. A short run of one then counts as a match. */
    int drill_count;
    /* For each evaluation, and those in all. The search replaces 0 by the usual number, or the
     * journal's. */
    long matches;
    int evaluations;

    team_info info;
    double start[SS_MAX_PARAMETERS];
    int tuned[SS_MAX_PARAMETERS]; /* Rows of the table. */
    int tuned_count;

    shortfall gap; /* A forfeit of either side ends the search. */

    /* For those that are played, not for those that are resumed. */
    void (*on_evaluation)(const struct tuner *job, int number, double goal_difference);
} tuner;

/* `best` gets a value for every parameter. With a NULL path nothing is kept. False also if the
 * user interrupts, or if a team forfeits. */
bool tuner_search(tuner *job, const char *state_path, double best[SS_MAX_PARAMETERS],
                  error *problem);

/* The tuned team with these values. Free it, even on failure. */
bool tuner_team(const tuner *job, const double *values, team_spec *team, error *problem);

#endif
