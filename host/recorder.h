/* Keeping a match as a log, as the user's flags ask. */
#ifndef HOST_RECORDER_H
#define HOST_RECORDER_H

#include "cli.h"
#include "lab/files.h"

/* clang-format off */
#define RECORDER_FLAGS {"record", "FILE.rlg", "write the match in the platform's log format"}
/* clang-format on */

typedef struct recorder {
    output log;
    watcher watcher;
} recorder;

bool recorder_open(recorder *tape, const arguments *given, error *problem);

/* NULL if there is nothing to record. */
const watcher *recorder_watcher(recorder *tape);

bool recorder_finish(recorder *tape, const entrant *const teams[2], error *problem);
void recorder_close(recorder *tape);

#endif
