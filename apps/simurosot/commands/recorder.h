/* Keeping a match as a log and as a page, as the user's flags ask. */
#ifndef APP_COMMANDS_RECORDER_H
#define APP_COMMANDS_RECORDER_H

#include "cli/cli.h"
#include "os/files.h"
#include "reports/page.h"

/* clang-format off */
#define RECORDER_FLAGS \
    {"record", "FILE.rlg", "write the match in the platform's log format"}, \
    {"view", NULL, "write a replay page, with the teams' debug drawing"}, \
    {"output", "FILE.html", "where that page goes (default match.html)", 'o'}
/* clang-format on */

typedef struct recorder {
    output log, html;
    page replay;
    watcher watcher;
} recorder;

/* `usual_log` is where to record without --record; NULL for nowhere. */
bool recorder_open(recorder *tape, const arguments *given, const char *usual_log, error *problem);

bool recorder_finish(recorder *tape, const team_spec *const teams[2], ss_rules rules,
                     error *problem);
void recorder_close(recorder *tape);

#endif
