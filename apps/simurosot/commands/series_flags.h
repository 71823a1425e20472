/* What the commands that play many matches share. */
#ifndef APP_COMMANDS_SERIES_FLAGS_H
#define APP_COMMANDS_SERIES_FLAGS_H

#include "cli/cli.h"
#include "experiments/series_play.h"

/* clang-format off */
#define SERIES_FLAGS \
    {"jobs", "N", "matches at a time (default: one for each core)"}, \
    {"results", "FILE.jsonl", "add each match to this file, and resume from it"}, \
    {"shard", "I/N", "play only part I of N, counting from 1; see 'merge'"}, \
    MATCH_FLAGS, JSON_FLAG
/* clang-format on */

series_plan flag_series_plan(const arguments *given, error *problem);

/* Plays as the flags say. True if there is then a result to report, which a shard has not. */
bool play_series(series *run, const team_spec *teams, const match_settings *settings,
                 const arguments *given, error *problem);

/* One line on standard error for each team that gave wheel speeds that were not finite. */
void warn_of_bad_wheels(const series *run);

#endif
