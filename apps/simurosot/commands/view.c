#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "formats/summary.h"
#include "os/files.h"
#include "os/text.h"
#include "reports/page.h"

static bool read_log(const char *path, page *replay, recording_info *info, error *problem)
{
    recording log;
    summary total = {0};
    if (!recording_open(&log, path, problem))
        return false;
    while (log.count <= LONGEST_PAGE && recording_next(&log, problem)) {
        summary_add(&total, &log);
        page_add_cycle(replay, &log.latest.poses,
                       log.latest.detail ? log.latest.detail->canvases : NULL);
    }
    summary_finish(&total);
    for (int i = 0; i < total.event_count; i++) {
        const log_event *event = &total.events[i];
        if (event->is_goal)
            page_add_event(replay, event->cycle, "goal", (int)event->side, (int)event->side);
        else if (event->kind != SS_KICK_OFF)
            page_add_event(replay, event->cycle, restart_names[event->kind], (int)event->side, -1);
    }
    summary_free(&total);
    recording_close(&log);
    *info = log.info;
    return !failed(problem) &&
           (log.count <= LONGEST_PAGE ||
            FAIL(problem, "%s: more than the %d cycles that a page holds", path, LONGEST_PAGE));
}

static int run(const arguments *given, error *problem)
{
    const char *name = file_name(given->words[0]);
    char *usual = format_text(
        "%.*s.html",
        (int)strlen(name) - (ends_with(name, ".rlg") || ends_with(name, ".ssr") ? 4 : 0), name);
    const char *chosen = flag_output(given, "output", problem);
    const char *path = chosen ? chosen : usual;
    page replay = {0};
    recording_info info;
    note_input(given->words[0]);
    if (!failed(problem) && output_check(path, &page_file, problem) &&
        read_log(given->words[0], &replay, &info, problem) &&
        page_save(&replay, path, (const char *[]){info.names[YELLOW], info.names[BLUE]},
                  info.game.rules, 0, problem) &&
        !chosen)
        printf("Open %s in a browser.\n", plain(path).text);
    page_free(&replay);
    free(usual);
    return EXIT_SUCCESS;
}

const command view_command = {
    "view",
    "RECORDING",
    "Turn a recording into a replay page that works offline",
    "An .ssr recording has the teams' drawings too; the platform's logs have none.",
    1,
    1,
    run,
    {{"output", "FILE.html", "where to write it (default: the log's name, in this folder)", 'o'},
     FORCE_FLAG},
};
