/* Running one team through many starts of a scenario, or of a set of them. */
#ifndef LAB_DRILLS_DRILL_H
#define LAB_DRILLS_DRILL_H

#include "drills/trial.h"
#include "matches/match.h"
#include "statistics/statistics.h"

typedef struct drill_settings {
    match_settings match; /* A scenario's own rules come before these. */
    int trials;
    const char *opponent; /* Optional: in place of each scenario's own. */
    bool sets_roles;      /* Otherwise the tested team is asked... */
    team_roles roles;     /* ...as it is for SS_NO_ROBOT. */
    bool wants_drawing;   /* And the time of each call. */
    /* All optional. The cycle is in the tested team's frame. A trial's last record is whistled, and
     * has what ended it. */
    void (*on_cycle)(void *context, const trial *current, const record *cycle);
    void (*on_trial)(void *context, const trial *done);
    void *context;
} drill_settings;

typedef struct tally {
    int trials, successes;
} tally;

typedef struct failure_count {
    verdict_text cause;
    int count;
} failure_count;

typedef struct drill_result {
    tally all, by_colour[2];
    int goals, conceded;
    int distinct; /* Trials that were no exact repeat of an earlier one. */
    samples shot_cycles, goal_cycles;
    tally *starts; /* For each scenario of the set. */
    int start_count;
    failure_count *failures; /* The commonest first. */
    int failure_kinds;
    incident_log incidents;
    shortfall gap;
} drill_result;

/* Goes round the scenarios, with one trial as each colour from each if there are trials enough. A
 * fault of either team ends it early. */
bool run_drill_set(const scenario_set *set, const team_spec *team, const drill_settings *settings,
                   drill_result *result, error *problem);

/* `count` as a share of the trials that were completed. The interval counts exact repeats once, and
 * so all the trials from one file of a set, which are much alike. */
estimate drill_rate(const drill_result *result, int count);
estimate drill_success_rate(const drill_result *result);

void drill_result_free(drill_result *result);

#endif
