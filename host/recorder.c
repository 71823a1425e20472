#include "recorder.h"

#include "lab/rlg.h"

static bool keep_cycle(void *context, match_cycle *cycle)
{
    recorder *tape = context;
    unsigned char bytes[RLG_RECORD_SIZE];
    rlg_encode(&cycle->record, bytes);
    fwrite(bytes, 1, sizeof bytes, tape->log.file);
    return true;
}

bool recorder_open(recorder *tape, const arguments *given, error *problem)
{
    const char *path = flag_output(given, "record", problem);
    *tape = (recorder){.watcher = {keep_cycle, tape, false}};
    return !failed(problem) && (!path || output_open(&tape->log, path, problem));
}

const watcher *recorder_watcher(recorder *tape)
{
    return tape->log.file ? &tape->watcher : NULL;
}

bool recorder_finish(recorder *tape, const entrant *const teams[2], error *problem)
{
    (void)teams;
    return !tape->log.file || output_commit(&tape->log, problem);
}

void recorder_close(recorder *tape)
{
    output_discard(&tape->log);
}
