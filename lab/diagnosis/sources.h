/* Diagnosing matches that were played earlier, from lines of results. */
#ifndef LAB_DIAGNOSIS_SOURCES_H
#define LAB_DIAGNOSIS_SOURCES_H

#include "diagnosis/series_review.h"

/* Whether the text names a built-in team, with or without options. */
bool is_built_in_team(const char *text);

/* The first of the series' teams that is not built in, or NULL. */
const char *first_stranger(const series *run);

match_settings settings_of(const series *run, const hosting *how, error *problem);

/* Results hold no play, so this plays up to `most` stored matches of the illustrated team again. It
 * takes in only those whose hash proves them to be the same, and fails if there were others. */
bool review_again(series_review *seen, const team_spec *teams, const match_settings *settings,
                  int workers, long most, error *problem);

#endif
