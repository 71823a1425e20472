#include "commands/recorder.h"

#include "os/system.h"
#include "recordings/formats.h"
#include "text/text.h"

bool recorder_begin(recorder *tape, const arguments *given, const char *usual_page,
                    const ss_game_settings *game, const char *const names[2], error *problem)
{
    const char *log = flag_output(given, "record", problem);
    const char *html = flag_output(given, "output", problem);
    log = tape->recording = log ? log : tape->recording;
    html = html || !flag_text(given, "view") ? html : usual_page;
    tape->game = *game;
    if (failed(problem) || (log && !output_open(&tape->log, log, RECORDING_FILE, problem)) ||
        (html && !output_open(&tape->html, html, PAGE_FILE, problem)))
        return false;
    if (log && ends_with(log, ".ssr"))
        tape->own_format = ssr_begin(tape->log.file, game, names);
    return true;
}

void recorder_add(recorder *tape, const record *cycle)
{
    if (tape->own_format)
        ssr_write(tape->own_format, cycle);
    else if (tape->log.file)
        rlg_write(tape->log.file, cycle, &tape->game);
}

bool recorder_commit(recorder *tape, const match_ending *ending, error *problem)
{
    bool written = ssr_finish(tape->own_format, ending);
    tape->own_format = NULL;
    if (!written) {
        output_lost();
        return FAIL(problem, "%s: cannot write: %s", tape->log.path, system_cause());
    }
    if (tape->log.file && !output_commit(&tape->log, problem))
        return false;
    if (!tape->html.file)
        return true;
    plain_text path = plain(tape->html.path);
    bool is_standard = tape->html.is_standard;
    page_write(&tape->replay, tape->html.file);
    if (output_commit(&tape->html, problem) && !is_standard)
        fprintf(stderr, "Open %s in a browser.\n", path.text);
    return !failed(problem);
}

static bool keep_cycle(void *context, record *cycle)
{
    recorder *tape = context;
    recorder_add(tape, cycle);
    return !tape->html.file || review_watch(tape->notes, cycle);
}

bool recorder_open(recorder *tape, const arguments *given, const char *usual_log,
                   const team_spec *const teams[2], const ss_game_settings *game, error *problem)
{
    const char *names[2] = {teams[YELLOW]->label, teams[BLUE]->label};
    *tape = (recorder){.recording = usual_log, review_new(game, names)};
    bool opened = recorder_begin(tape, given, "match.html", game, names, problem);
    tape->watcher = (watcher){keep_cycle, tape, tape->html.file || tape->own_format};
    return opened;
}

bool recorder_finish(recorder *tape, const match_result *result, error *problem)
{
    match_ending ending = ending_of(result);
    review_end(tape->notes, &ending);
    page_add(&tape->replay, &tape->notes->play, (caption){.recording = tape->recording});
    return recorder_commit(tape, &ending, problem);
}

void recorder_close(recorder *tape)
{
    ssr_finish(tape->own_format, NULL);
    output_discard(&tape->log);
    output_discard(&tape->html);
    page_free(&tape->replay);
    review_free(tape->notes);
}
