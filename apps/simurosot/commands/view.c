#include "commands/commands.h"
#include "diagnosis/review.h"
#include "reports/page.h"

/* The first recording's name, in this folder. To be freed. */
static char *usual_page(const arguments *given)
{
    const char *name = file_name(given->words[0]);
    bool has_suffix = ENDS_WITH_ANY(name, ".rlg", ".ssr", ".json");
    return format_text("%.*s%s.html",
                       (int)(has_suffix ? strrchr(name, '.') - name : (long)strlen(name)), name,
                       given->count > 1 ? "-pair" : "");
}

static void add_recordings(page *replay, const arguments *given, error *problem)
{
    review *read[2] = {NULL, NULL};
    const ss_game_settings *assumed = flag_assumed(given, &(ss_game_settings){0}, problem);
    for (int i = 0; i < given->count && !failed(problem); i++) {
        const char *path = given->words[i];
        read[i] = review_recording(path, assumed, problem);
        if (read[i] && read[i]->play.overflowed)
            set_error(problem, "%s: more than the %d cycles that a page holds", path, LONGEST_CLIP);
        else if (read[i])
            warn_if_cut_short(path, &read[i]->play.info, read[i]->play.count);
    }
    if (read[0] && read[1] && read[0]->play.info.game.rules != read[1]->play.info.game.rules)
        set_error(problem, "%s: it was played under other rules than %s", given->words[1],
                  given->words[0]);
    if (!failed(problem) && read[0] && !read[1]) {
        page_add(replay, &read[0]->play, (caption){.recording = given->words[0]});
    } else if (!failed(problem) && read[0]) {
        long cycle = page_add_pair(replay, (clip[]){read[0]->play, read[1]->play},
                                   (const char *const *)given->words);
        if (cycle < 0)
            fputs("The two are the same throughout.\n", stderr);
        else
            fprintf(stderr, "The two part in cycle %ld.\n", cycle);
    }
    review_free(read[0]);
    review_free(read[1]);
}

static int run(const arguments *given, error *problem)
{
    SCOPED_TEXT usual = usual_page(given);
    const char *chosen = flag_output(given, "output", problem);
    const char *path = chosen ? chosen : usual;
    SCOPED(page) replay = {0};
    for (int i = 0; i < given->count; i++)
        note_input(given->words[i]);
    if (!failed(problem) && output_check(path, PAGE_FILE, problem))
        add_recordings(&replay, given, problem);
    if (!failed(problem) && page_save(&replay, path, PAGE_FILE, problem) && !chosen)
        printf("Open %s in a browser.\n", plain(path).text);
    return EXIT_SUCCESS;
}

const command view_command = {
    "view",
    "RECORDING [OTHER]",
    "Turn a recording into a replay page that works offline",
    "An .ssr recording has the teams' commands and drawings too; the platform's logs have\n"
    "none. Two recordings are shown side by side, from the cycle in which they part.",
    run,
    {{"output", "FILE.html", "where to write it (default: the log's name, in this folder)", 'o'},
     RECORDED_RULES_FLAG,
     FORCE_FLAG},
};
