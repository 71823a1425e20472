/* Diagnosing matches that were played earlier: from recordings, or from lines of results. */
#ifndef LAB_DIAGNOSIS_SOURCES_H
#define LAB_DIAGNOSIS_SOURCES_H

#include "diagnosis/scouting.h"
#include "diagnosis/series_review.h"

/* Whom to diagnose in a recording. */
typedef struct side_choice {
    const char *name; /* Part of its name, or NULL. */
    colour side;
    bool side_is_given;              /* If not, a name that all the files share comes first. */
    const ss_game_settings *assumed; /* As in recording_open_under. */
} side_choice;

/* `on_read` is told of each file, and whether the team is in it. NULL on an error. */
diagnosis *diagnose_files(const char *const *paths, int count, side_choice choice, scouting *habits,
                          void (*on_read)(const char *path, const clip *play, bool counts),
                          error *problem);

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
