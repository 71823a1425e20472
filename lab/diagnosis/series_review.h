/* Reviewing the matches of a series while they are played, and keeping the most telling.
 *
 * A worker adds a match's causes to its line of results, and leaves its review and its recording
 * in a scratch folder. So nothing is played twice. */
#ifndef LAB_DIAGNOSIS_SERIES_REVIEW_H
#define LAB_DIAGNOSIS_SERIES_REVIEW_H

#include "diagnosis/diagnosis.h"
#include "series/series.h"

#define KEPT_NAME "match-"
/* Kinds of their own, so that a report never clears away what another command wrote. */
#define KEPT_PAGE "a report's page"
#define KEPT_RECORDING "a report's recording"

typedef struct reviewed_game {
    bool is_counted, is_illustrated;
} reviewed_game;

typedef struct kept_match {
    long index;
    bool has_draft; /* Its recording waits in the scratch folder until the run ends. */
    long group;     /* Matches of one group compete, or in a comparison belong together. */
    int interest;
} kept_match;

typedef struct series_review {
    /* Set these, and then call series_review_begin. */
    const char *folder; /* Where recordings are kept; NULL for nowhere. */
    int most_kept;      /* In groups. */
    int illustrated;    /* The team whose moments are wanted, or -1. */

    const series *run;
    diagnosis *teams[MOST_TEAMS];
    kept_match *kept; /* The most telling first. */
    int kept_count;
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

/* Where a game's recording is kept, to be freed. */
char *kept_path(const series_review *self, long index);
bool is_kept(const series_review *self, long index);

/* Where two versions meet a third team, the other version's game in the same fixture; else -1. */
long partner_of(const series *run, long index);

/* Puts the matches that are worth keeping first, and gives their number. The order of play makes no
 * difference. With `waits`, a match stays until its partner has been played. */
int sort_kept_matches(series_review *self, bool waits);

/* Which team of the series has this colour in a game. */
int team_of(const series *run, long index, colour side);

/* Results hold no play, so this plays up to `most` stored matches of the illustrated team again. It
 * takes in only those whose hash proves them to be the same, and fails if there were others. */
bool review_again(series_review *self, const team_spec *teams, const match_settings *settings,
                  int workers, long most, error *problem);

/* Whether the text names a built-in team, with or without options. */
bool is_built_in_team(const char *text);

/* Harmless on a zeroed struct. */
void series_review_free(series_review *self);

#endif
