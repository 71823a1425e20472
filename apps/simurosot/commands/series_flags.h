/* What the commands that play many matches share. */
#ifndef APP_COMMANDS_SERIES_FLAGS_H
#define APP_COMMANDS_SERIES_FLAGS_H

#include "cli/cli.h"
#include "diagnosis/series_review.h"
#include "series/series_play.h"

/* clang-format off */
#define JOBS_FLAG {"jobs", "N", "matches at a time (default: one for each core)"}
#define RESULTS_FLAG {"results", "FILE.jsonl", "add each match to this file, and resume from it"}
#define KNOCKOUT_FLAG {"knockout", NULL, "play each match to a winner, with overtime and a shoot-out"}
#define SERIES_FLAGS JOBS_FLAG, RESULTS_FLAG, \
    {"shard", "I/N", "play only part I of N, counting from 1; see 'merge'"}, \
    MATCH_FLAGS, JSON_FLAG
/* clang-format on */

series_plan flag_series_plan(const arguments *given, error *problem);

/* Plays as the flags say. True if there is then a result to report, which a shard has not:
 * it gets its exit status here. A run that the user stops has one, if any match had ended. */
bool play_series(series *run, const team_spec *teams, const match_settings *settings,
                 const arguments *given, int *status, error *problem);

enum {
    USUAL_REVIEWS = 20
};

/* Plays again up to `most` matches that came from a results file, which holds no moments. */
void find_stored_moments(series_review *seen, const team_spec *teams,
                         const match_settings *settings, const arguments *given, long most);

/* One line on standard error for each team that gave wheel speeds that were not finite. */
void warn_of_bad_wheels(const series *run);

/* Is called once a series is set up, and before its first match counts. */
typedef bool series_preparer(series *run, void *context, const arguments *given, error *problem);

/* Reads the words as the results files of one run. Each match is also added to `copy`, if given. */
bool load_results(series *run, const arguments *given, FILE *copy, series_preparer *prepare,
                  void *context, error *problem);

#endif
