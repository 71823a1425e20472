#include "standings.h"

#include <stdlib.h>

#include "lab/files.h"
#include "lab/system.h"
#include "lab/text.h"
#include "page.h"
#include "report.h"

enum {
    COLUMNS = 9
};

static const char *const columns[COLUMNS] = {
    "points", "wins", "draws", "losses", "goals_for", "goals_against", "elo", "fouls", "crashes"};
static const char *const titles[COLUMNS] = {"points",  "won", "drawn", "lost",   "for",
                                            "against", "Elo", "fouls", "crashes"};

static int cell(const standing *row, int column)
{
    const int cells[COLUMNS] = {3 * row->wins + row->draws,
                                row->wins,
                                row->draws,
                                row->losses,
                                row->goals_for,
                                row->goals_against,
                                (int)lround(row->elo),
                                row->fouls,
                                row->crashes};
    return cells[column];
}

static int by_rank(const void *one, const void *other)
{
    const standing *a = one;
    const standing *b = other;
    int points = cell(b, 0) - cell(a, 0);
    int goals = (b->goals_for - b->goals_against) - (a->goals_for - a->goals_against);
    if (points != 0)
        return points;
    return goals != 0 ? goals : a->team - b->team;
}

standing *rank_teams(const series *run)
{
    size_t count = (size_t)run->team_count;
    standing *rows = allocate(count, sizeof *rows);
    double *points = allocate(count * (count + 1), sizeof *points);
    double *elos = points + count * count;
    for (long i = 0; i < run->count; i++) {
        const game *result = &run->games[i];
        const int *pair = pairing_of(run, i)->teams;
        for (int side = 0; side < 2 && result->played; side++) {
            standing *row = &rows[pair[side]];
            double taken = side ? 1 - points_of(result) : points_of(result);
            points[pair[side] * run->team_count + pair[1 - side]] += taken;
            row->wins += taken == 1;
            row->draws += taken == 0.5;
            row->losses += taken == 0;
            row->goals_for += result->goals[side];
            row->goals_against += result->goals[1 - side];
            row->fouls += result->fouls[side];
            row->crashes += result->faulted[side];
        }
    }
    fit_ratings(run->team_count, points, elos);
    for (int i = 0; i < run->team_count; i++) {
        rows[i].team = i;
        rows[i].elo = elos[i];
    }
    free(points);
    qsort(rows, count, sizeof *rows, by_rank);
    return rows;
}

int report_tournament(const series *run, const arguments *given)
{
    standing *rows = rank_teams(run);
    json_t *table = flag_text(given, "json") ? json_array() : NULL;
    for (int column = 0; column < COLUMNS && !table; column++)
        printf("%8s%s", titles[column], column == COLUMNS - 1 ? "  team\n" : "");
    for (int i = 0; i < run->team_count; i++) {
        const char *name = series_team(run, rows[i].team);
        json_t *row = json_pack("{so}", "name", json_text(name));
        for (int column = 0; column < COLUMNS; column++) {
            json_object_set_new(row, columns[column], json_integer(cell(&rows[i], column)));
            if (!table)
                printf("%8d", cell(&rows[i], column));
        }
        if (!table)
            printf("  %s\n", plain(name).text);
        json_array_append_new(table, row);
    }
    if (table)
        print_json(json_pack("{si sI so}", "version", 1, "matches", (json_int_t)run->played,
                             "teams", table));
    free(rows);
    return EXIT_SUCCESS;
}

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
    for (int column = 0; column < COLUMNS; column++)
        fprintf(out, "<th>%s", titles[column]);
    for (int i = 0; i < run->team_count; i++) {
        fputs("\n<tr>", out);
        write_name_cell(out, series_team(run, rows[i].team));
        for (int column = 0; column < COLUMNS; column++)
            fprintf(out, "<td>%d", cell(&rows[i], column));
    }
    fputs("\n</table>\n", out);
    free(rows);
}

/* The match is played again, which for a repeatable team gives the same one. */
static void write_replay(FILE *out, const series *run, const entrant *teams,
                         const match_settings *settings, const char *folder, long index,
                         error *problem)
{
    const int *pair = pairing_of(run, index)->teams;
    const char *names[2] = {
        [BLUE] = series_team(run, pair[0]), [YELLOW] = series_team(run, pair[1])};
    char *path = format_text("%s/match-%ld.html", folder, index);
    page film = {0};
    json_t *entry = NULL;
    if (play_game(run, teams, *settings, index, &(watcher){page_watch, &film, true}, &entry,
                  problem))
        page_save(&film, path, names, settings->rules, 0, problem);
    fputs("<tr>", out);
    write_name_cell(out, names[BLUE]);
    fprintf(out, "<td><a href=\"%s\">%d : %d</a>", file_name(path), run->games[index].goals[0],
            run->games[index].goals[1]);
    write_name_cell(out, names[YELLOW]);
    fputc('\n', out);
    json_decref(entry);
    page_free(&film);
    free(path);
}

bool write_tournament_pages(const series *run, const entrant *teams, const match_settings *settings,
                            const char *folder, error *problem)
{
    char *path = format_text("%s/index.html", folder);
    output index = {0};
    if (output_open(&index, path, problem) && write_page_part(index.file, "head.html", problem)) {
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
