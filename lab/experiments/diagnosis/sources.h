/* Diagnosing matches that were played earlier: from recordings, or from lines of results. */
#ifndef LAB_EXPERIMENTS_DIAGNOSIS_SOURCES_H
#define LAB_EXPERIMENTS_DIAGNOSIS_SOURCES_H

#include "experiments/diagnosis/series_review.h"

/* Whom to diagnose in a recording. */
typedef struct side_choice {
    const char *name; /* Part of its name, or NULL. */
    colour side;
    bool side_is_given; /* If not, a name that all the files share comes first. */
} side_choice;

/* `on_read` is told of each file. NULL on an error. */
diagnosis *diagnose_files(const char *const *paths, int count, side_choice choice,
                          void (*on_read)(const char *path, const clip *play), error *problem);

/* Whether the text names a built-in team, with or without options. */
bool is_built_in_team(const char *text);

/* The first of the series' teams that is not built in, or NULL. */
const char *first_stranger(const series *run);

/* Results hold no play, so this plays the first `most` of the illustrated team's matches again. It
 * takes in only those whose hash proves them to be the same, and fails if there were others. */
bool review_again(series_review *seen, const hosting *how, int workers, long most, error *problem);

#endif
