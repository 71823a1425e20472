#include "commands/recorder.h"

#include "formats/rlg.h"
#include "os/system.h"
#include "os/text.h"

static bool keep_cycle(void *context, record *cycle)
{
    recorder *tape = context;
    if (tape->own_format) {
        ssr_write(tape->own_format, cycle);
    } else if (tape->log.file) {
        unsigned char bytes[RLG_RECORD_SIZE];
        rlg_encode(cycle, bytes);
        fwrite(bytes, 1, sizeof bytes, tape->log.file);
    }
    return !tape->html.file || clip_watch(&tape->replay, cycle);
}

bool recorder_open(recorder *tape, const arguments *given, const char *usual_log,
                   const team_spec *const teams[2], const ss_game_settings *game, error *problem)
{
    const char *log = flag_output(given, "record", problem);
    const char *html = flag_output(given, "output", problem);
    log = log ? log : usual_log;
    html = html || !flag_text(given, "view") ? html : "match.html";
    const char *names[2] = {teams[YELLOW]->label, teams[BLUE]->label};
    *tape = (recorder){.recording = log};
    clip_begin(&tape->replay, game, names);
    if (failed(problem) || (log && !output_open(&tape->log, log, recording_file(log), problem)) ||
        (html && !output_open(&tape->html, html, &page_file, problem)))
        return false;
    if (log && ends_with(log, ssr_format.suffix))
        tape->own_format = ssr_begin(tape->log.file, game, names);
    tape->watcher = (watcher){keep_cycle, tape, html || tape->own_format};
    return true;
}

bool recorder_finish(recorder *tape, const match_result *result, error *problem)
{
    match_ending ending = ending_of(result);
    bool written = ssr_finish(tape->own_format, &ending);
    tape->own_format = NULL;
    if (!written)
        return FAIL(problem, "%s: cannot write: %s", tape->log.path, system_cause());
    if (tape->log.file && !output_commit(&tape->log, problem))
        return false;
    if (!tape->html.file)
        return true;
    plain_text path = plain(tape->html.path);
    page replay = {0};
    tape->replay.info.ending = ending;
    page_add(&replay, &tape->replay, (caption){.recording = tape->recording});
    page_write(&replay, tape->html.file);
    page_free(&replay);
    if (!output_commit(&tape->html, problem))
        return false;
    fprintf(stderr, "Open %s in a browser.\n", path.text);
    return true;
}

void recorder_close(recorder *tape)
{
    ssr_finish(tape->own_format, NULL);
    output_discard(&tape->log);
    output_discard(&tape->html);
    clip_free(&tape->replay);
}
