#include "commands/recorder.h"

#include "formats/rlg.h"
#include "os/text.h"

static bool keep_cycle(void *context, match_cycle *cycle)
{
    recorder *tape = context;
    if (tape->log.file) {
        unsigned char bytes[RLG_RECORD_SIZE];
        rlg_encode(&cycle->record, bytes);
        fwrite(bytes, 1, sizeof bytes, tape->log.file);
    }
    return !tape->html.file || page_watch(&tape->replay, cycle);
}

bool recorder_open(recorder *tape, const arguments *given, const char *usual_log, error *problem)
{
    const char *log = flag_output(given, "record", problem);
    const char *html = flag_output(given, "output", problem);
    log = log ? log : usual_log;
    html = html || !flag_text(given, "view") ? html : "match.html";
    *tape = (recorder){.watcher = {keep_cycle, tape, html != NULL}};
    return !failed(problem) && (!log || output_open(&tape->log, log, problem)) &&
           (!html || output_open(&tape->html, html, problem));
}

bool recorder_finish(recorder *tape, const team_spec *const teams[2], ss_rules rules,
                     error *problem)
{
    if (tape->log.file && !output_commit(&tape->log, problem))
        return false;
    if (!tape->html.file)
        return true;
    plain_text path = plain(tape->html.path);
    const char *names[2] = {teams[YELLOW]->label, teams[BLUE]->label};
    if (!page_write(&tape->replay, tape->html.file, names, rules, 0, problem) ||
        !output_commit(&tape->html, problem))
        return false;
    fprintf(stderr, "Open %s in a browser.\n", path.text);
    return true;
}

void recorder_close(recorder *tape)
{
    output_discard(&tape->log);
    output_discard(&tape->html);
    page_free(&tape->replay);
}
