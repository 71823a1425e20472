/* Reviewing the matches of a series while they are played, and keeping the most telling.
 *
 * A worker adds a match's causes to its line of results, and leaves its evidence and its recording
 * in a scratch folder. So nothing is played twice. */
#ifndef LAB_DIAGNOSIS_SERIES_REVIEW_H
#define LAB_DIAGNOSIS_SERIES_REVIEW_H

#include "diagnosis/diagnosis.h"
#include "diagnosis/kept_matches.h"

#define KEPT_NAME "match-"
/* Kinds of their own, so that a report never clears away what another command wrote. */
#define KEPT_PAGE "a report's page"
#define KEPT_RECORDING "a report's recording"

typedef struct reviewed_game {
    bool is_counted, is_illustrated;
} reviewed_game;

typedef struct series_review {
    /* Set these, and then call series_review_begin. */
    const char *folder; /* Where recordings are kept; NULL for nowhere. */
    int most_kept;
    int illustrated; /* The team whose moments are wanted, or -1. */

    const series *run;
    diagnosis *teams[MOST_TEAMS];
    match_shelf shelf;
    long unrepeated; /* Matches that came a second time, with another hash. */
    reviewed_game *games;
    series_observer observer;
    char *scratch;
} series_review;

/* Call before the series counts its first match. */
bool series_review_begin(series_review *self, series *run, error *problem);

/* Moves the recordings that are kept into the folder. */
bool series_review_end(series_review *self, error *problem);

/* The matches that were played, but whose lines have no causes. */
long count_unreviewed(const series_review *self);

/* What a page calls a game, to be freed. */
char *game_title(const series *run, long index);

/* Which team of the series has this colour in a game. */
int team_of(const series *run, long index, colour side);

/* Harmless on a zeroed struct. */
void series_review_free(series_review *self);

#endif
