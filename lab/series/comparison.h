/* Adding up a comparison: team 0 is the new one, and team 1 the old. */
#ifndef LAB_SERIES_COMPARISON_H
#define LAB_SERIES_COMPARISON_H

#include "series/series.h"
#include "statistics/statistics.h"

typedef struct team_totals {
    int matches, goals_for, goals_against, own_goals, penalties, faults;
} team_totals;

typedef struct comparison {
    long next; /* The first game that has not been looked at. */
    int wins, draws, losses;
    pair_tally tally;
    team_totals teams[2];
    verdict verdict;
    bool is_over; /* A sequential test needs no more games than `next`. */
    json_t *seen; /* The pairs so far. The caller frees it. */
} comparison;

/* In Elo, or 0 if the run has a fixed length. */
double sequential_margin(const series *run);

/* Takes in what has been played since the last call. A sequential test takes games strictly in
 * order and stops at its verdict, so that the order in which they ended cannot matter. */
void comparison_update(comparison *total, const series *run);

/* Adds up all of it. There is no verdict while anything is missing. */
comparison comparison_of(const series *run);

/* What is missing of any kind of series. A sequential test that has ended lacks no later games. */
shortfall shortfall_of(const series *run);

#endif
