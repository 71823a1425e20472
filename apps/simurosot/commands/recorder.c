#include "commands/recorder.h"

#include "os/system.h"
#include "recordings/formats.h"
#include "text/text.h"

bool recorder_open_log(recorder *tape, const char *path, const ss_game_settings *game,
                       const char *const names[2], error *problem)
{
    if (!output_open(&tape->log, path, RECORDING_FILE, problem))
        return false;
    tape->game = *game;
    if (ends_with(path, ".ssr"))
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

bool recorder_finish_log(recorder *tape, const match_ending *ending, error *problem)
{
    bool written = ssr_finish(tape->own_format, ending);
    tape->own_format = NULL;
    if (!written) {
        output_lost();
        return FAIL(problem, "%s: cannot write: %s", tape->log.path, system_cause());
    }
    return !tape->log.file || output_commit(&tape->log, problem);
}

bool publish_page(const page *replay, output *html, error *problem)
{
    plain_text path = plain(html->path);
    bool is_standard = html->is_standard;
    page_write(replay, html->file);
    if (!output_commit(html, problem))
        return false;
    if (!is_standard)
        fprintf(stderr, "Open %s in a browser.\n", path.text);
    return true;
}

static bool keep_cycle(void *context, record *cycle)
{
    recorder *tape = context;
    recorder_add(tape, cycle);
    return !tape->html.file || review_watch(tape->replay, cycle);
}

bool recorder_open(recorder *tape, const arguments *given, const char *usual_log,
                   const team_spec *const teams[2], const ss_game_settings *game, error *problem)
{
    const char *log = flag_output(given, "record", problem);
    const char *html = flag_output(given, "output", problem);
    log = log ? log : usual_log;
    html = html || !flag_text(given, "view") ? html : "match.html";
    const char *names[2] = {teams[YELLOW]->label, teams[BLUE]->label};
    *tape = (recorder){.recording = log, .replay = review_new(game, names)};
    if (failed(problem) || (log && !recorder_open_log(tape, log, game, names, problem)) ||
        (html && !output_open(&tape->html, html, PAGE_FILE, problem)))
        return false;
    tape->watcher = (watcher){keep_cycle, tape, html || tape->own_format};
    return true;
}

bool recorder_finish(recorder *tape, const match_result *result, error *problem)
{
    match_ending ending = ending_of(result);
    if (!recorder_finish_log(tape, &ending, problem))
        return false;
    if (!tape->html.file)
        return true;
    page replay = {0};
    review_end(tape->replay, &ending);
    page_add(&replay, &tape->replay->play, (caption){.recording = tape->recording});
    bool ok = publish_page(&replay, &tape->html, problem);
    page_free(&replay);
    return ok;
}

void recorder_close(recorder *tape)
{
    ssr_finish(tape->own_format, NULL);
    output_discard(&tape->log);
    output_discard(&tape->html);
    review_free(tape->replay);
}
