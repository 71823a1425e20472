#include "reports/tournament_pages.h"

#include <stdlib.h>

#include "embedded/embedded.h"
#include "formats/file_kinds.h"
#include "os/files.h"
#include "os/system.h"
#include "os/text.h"
#include "reports/page.h"
#include "reports/standings.h"

static void write_name_cell(FILE *out, const char *name)
{
    fputs("<td class=\"name\">", out);
    write_markup(out, name);
}

static void write_table(FILE *out, const series *run)
{
    standing *rows = rank_teams(run);
    fputs("<title>Tournament</title>\n<h1>Tournament</h1>\n<table>\n<tr><th class=\"name\">team",
          out);
    for (int column = 0; column < STANDING_COLUMNS; column++)
        fprintf(out, "<th>%s", standing_titles[column]);
    for (int i = 0; i < run->team_count; i++) {
        fputs("\n<tr>", out);
        write_name_cell(out, series_team(run, rows[i].team));
        for (int column = 0; column < STANDING_COLUMNS; column++)
            fprintf(out, "<td>%d", standing_cell(&rows[i], column));
    }
    fputs("\n</table>\n", out);
    free(rows);
}

/* The match is played again, which for a repeatable team gives the same one. */
static void write_replay(FILE *out, const series *run, const team_spec *teams,
                         const match_settings *settings, const char *folder, long index,
                         error *problem)
{
    const int *pair = pairing_of(run, index)->teams;
    const char *names[2] = {
        [BLUE] = series_team(run, pair[0]), [YELLOW] = series_team(run, pair[1])};
    char *path = format_text("%s/match-%ld.html", folder, index);
    page replay = {0};
    clip play;
    clip_begin(&play, &settings->game, names);
    json_t *entry = NULL;
    if (play_game(run, teams, *settings, index, &(watcher){clip_watch, &play, true}, &entry,
                  problem)) {
        page_add(&replay, &play, (caption){0});
        page_save(&replay, path, problem);
    }
    clip_free(&play);
    fputs("<tr>", out);
    write_name_cell(out, names[BLUE]);
    fprintf(out, "<td><a href=\"%s\">%d : %d</a>", file_name(path), run->games[index].goals[0],
            run->games[index].goals[1]);
    write_name_cell(out, names[YELLOW]);
    fputc('\n', out);
    json_decref(entry);
    page_free(&replay);
    free(path);
}

bool write_tournament_pages(const series *run, const team_spec *teams,
                            const match_settings *settings, const char *folder, error *problem)
{
    char *path = format_text("%s/index.html", folder);
    output index = {0};
    if (output_open(&index, path, &page_file, problem)) {
        fputs(embedded_text("reports/page", "head.html"), index.file);
        write_table(index.file, run);
        fputs("<h1>Each pairing's first match</h1>\n<table>\n", index.file);
        for (long i = 0; i < run->pairing_count && !failed(problem) && !interrupted(); i++)
            write_replay(index.file, run, teams, settings, folder, 2 * i, problem);
        fputs("</table>\n", index.file);
        if (!failed(problem) && !interrupted() && output_commit(&index, problem))
            fprintf(stderr, "Open %s in a browser.\n", plain(path).text);
    }
    output_discard(&index);
    free(path);
    return !failed(problem);
}
