/* Keeping play as a log and as a page, as the user's flags ask. */
#ifndef APP_COMMANDS_RECORDER_H
#define APP_COMMANDS_RECORDER_H

#include "cli/cli.h"
#include "diagnosis/review.h"
#include "recordings/ssr.h"
#include "reports/page.h"

/* clang-format off */
#define RECORDER_FLAGS \
    {"record", "FILE", "record all of it as FILE.ssr, or in the platform's format as FILE.rlg"}, \
    {"view", NULL, "write a replay page, with the teams' debug drawing"}, \
    {"output", "FILE.html", "where that page goes (default match.html)", 'o'}, \
    FORCE_FLAG
/* clang-format on */

typedef struct recorder {
    output log, html;
    ssr_writer *own_format; /* NULL unless the log is an .ssr file. */
    ss_game_settings game;
    page replay;

    /* For a match. */
    const char *recording; /* The log's name as it was typed, or NULL. */
    review *notes;         /* So that the page can name the cause of each goal. */
    watcher watcher;
} recorder;

/* Start from a zeroed recorder, whose `recording` may say where to record without --record. The
 * log's suffix gives its format. */
bool recorder_begin(recorder *tape, const arguments *given, const char *usual_page,
                    const ss_game_settings *game, const char *const names[2], error *problem);
void recorder_add(recorder *tape, const record *cycle); /* To the log. */
bool recorder_commit(recorder *tape, const match_ending *ending, error *problem);
void recorder_close(recorder *tape);

/* In place of recorder_begin and recorder_commit, for a match that is given the watcher. */
bool recorder_open(recorder *tape, const arguments *given, const char *usual_log,
                   const team_spec *const teams[2], const ss_game_settings *game, error *problem);
bool recorder_finish(recorder *tape, const match_result *result, error *problem);

#endif
