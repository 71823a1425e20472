/* Which matches of a series are most worth watching. The order of play makes no difference. */
#ifndef LAB_DIAGNOSIS_KEPT_MATCHES_H
#define LAB_DIAGNOSIS_KEPT_MATCHES_H

#include "series/series.h"

typedef struct kept_match {
    long index;
    char *path;  /* Its recording in the report's folder. */
    char *draft; /* Where that waits until the run ends; NULL once it is in its place. */
    long group;  /* Matches of one group compete, or in a comparison belong together. */
    int interest;
} kept_match;

typedef struct match_shelf {
    kept_match *matches;
    int count;
    int room; /* In groups. */
} match_shelf;

/* Where two versions meet a third team, the other version's game in the same fixture; else -1. */
long partner_of(const series *run, long index);

/* Sorts the most telling first, and drops the rest with their drafts. With `waits`, a match stays
 * until its partner has been played. */
void shelf_prune(match_shelf *shelf, const series *run, bool waits);

/* Frees its paths, and removes its draft. */
void drop_match(kept_match *match);

const kept_match *shelf_find(const match_shelf *shelf, long index);
void shelf_free(match_shelf *shelf);

#endif
