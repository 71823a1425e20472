/* What compare, tournament and merge do with a series: the figures, and with --report its pages. */
#ifndef APP_COMMANDS_SERIES_REPORT_H
#define APP_COMMANDS_SERIES_REPORT_H

#include "cli/cli.h"
#include "diagnosis/series_review.h"

/* clang-format off */
#define REPORT_FLAGS \
    {"report", "FOLDER", "write pages there: what costs goals, and the most telling matches"}, \
    {"keep", "N", "matches that the report keeps (default 4; 15 in a tournament)", 0, {"report"}}, \
    FORCE_FLAG
/* clang-format on */

/* Call before the first match counts. `context` is a zeroed series_review. */
bool begin_report(series *run, void *context, const arguments *given, error *problem);

/* Gives the exit status. */
int finish_report(const series *run, series_review *seen, const arguments *given, error *problem);

/* Plays what is missing of the series, and reports on it. Gives the exit status. */
int play_and_report(series *run, const team_spec *teams, const match_settings *settings,
                    const arguments *given, error *problem);

#endif
