#include "reports/series_pages.h"

#include <stdlib.h>
#include <string.h>

#include "diagnosis/starts.h"
#include "os/files.h"
#include "os/output.h"
#include "reports/comparison.h"
#include "reports/diagnosis_page.h"
#include "reports/kept_pages.h"
#include "reports/report.h"
#include "reports/standings.h"
#include "text/text.h"

static char *drills_in(const char *folder)
{
    return format_text("%s/drills", folder);
}

bool series_folder_check(const char *folder, series_kind kind, error *problem)
{
    char *drills = drills_in(folder);
    char *index = format_text("%s/index.html", folder);
    bool ok = output_folder_check(folder, KEPT_NAME, ".html", KEPT_PAGE, problem) &&
              output_check(index, PAGE_FILE, problem) &&
              (kind != COMPARISON || starts_folder_check(drills, problem));
    free(index);
    free(drills);
    return ok;
}

static void add_standings(page *index, const series *run, const standing *rows)
{
    json_t *block = add_block(index, "Table", NULL);
    for (int i = 0; i < run->team_count; i++)
        if (failed(&run->members[i].fault))
            add_item(block, "lines", json_format("Forfeit: %s", run->members[i].fault.text));
    add_item(block, "head", json_string("team"));
    for (int column = 0; column < STANDING_COLUMNS; column++)
        add_item(block, "head", json_string(standing_titles[column]));
    for (int i = 0; i < run->team_count; i++) {
        json_t *row =
            json_pack("[o]", json_format("%d. %s", i + 1, series_team(run, rows[i].team)));
        for (int column = 0; column < STANDING_COLUMNS; column++)
            json_array_append_new(row, json_integer(standing_cell(&rows[i], column)));
        add_item(block, "rows", row);
    }
}

static char *page_of_meeting(const series_review *seen, int team, int other)
{
    for (int i = 0; i < seen->shelf.count; i++) {
        const int *pair = pairing_of(seen->run, seen->shelf.matches[i].index)->teams;
        if ((pair[0] == team && pair[1] == other) || (pair[0] == other && pair[1] == team))
            return kept_page_name(seen->shelf.matches[i].index);
    }
    return NULL;
}

static void add_cross_table(page *index, const series_review *seen, const standing *rows)
{
    const series *run = seen->run;
    meeting *meetings = cross_table(run);
    json_t *block = add_block(index, "Cross table", json_string(about_cross_table));
    add_item(block, "head", json_string("team"));
    for (int i = 0; i < run->team_count; i++) {
        add_item(block, "head", json_format("%d", i + 1));
        json_t *row =
            json_pack("[o]", json_format("%d. %s", i + 1, series_team(run, rows[i].team)));
        for (int k = 0; k < run->team_count; k++) {
            const meeting *met = &meetings[rows[i].team * run->team_count + rows[k].team];
            char *href = page_of_meeting(seen, rows[i].team, rows[k].team);
            const char *tone = met->wins > met->losses ? "good" : "bad";
            json_array_append_new(row, json_cell(json_string(meeting_text(met).text), href,
                                                 met->wins == met->losses ? "faint" : tone));
            free(href);
        }
        add_item(block, "rows", row);
    }
    free(meetings);
}

static void add_costs_of_all(page *index, const series_review *seen, const standing *rows)
{
    json_t *block =
        add_block(index, "What costs each team goals",
                  json_string("Times a match. 'simurosot diagnose' shows the moments."));
    if (count_unreviewed(seen) > 0)
        add_item(block, "lines",
                 json_format("Only %ld of the %ld matches are counted here.",
                             seen->run->played - count_unreviewed(seen), seen->run->played));
    add_item(block, "head", json_string(""));
    for (int i = 0; i < seen->run->team_count; i++)
        add_item(block, "head", json_format("%d", i + 1));
    for (topic cause = 0; cause < TOPICS; cause++) {
        json_t *row = json_pack("[s]", topics[cause].label);
        long total = 0;
        for (int i = 0; i < seen->run->team_count; i++) {
            const diagnosis *team = seen->teams[rows[i].team];
            const diagnosis_row *lost = &team->lost[cause];
            total += lost->count;
            json_array_append_new(
                row, json_cell(has_rates(team) ? json_format("%.2f", row_rate(team, lost).value)
                                               : json_string("unknown"),
                               NULL, lost->count ? NULL : "faint"));
        }
        if (total > 0)
            add_item(block, "rows", json_incref(row));
        json_decref(row);
    }
}

static void add_tournament(page *index, const series_review *seen, error *problem)
{
    standing *rows = rank_teams(seen->run);
    add_standings(index, seen->run, rows);
    add_cross_table(index, seen, rows);
    write_kept_pages(index, seen, problem);
    add_costs_of_all(index, seen, rows);
    free(rows);
}

static void add_comparison(page *index, json_t *opening, const series_review *seen, error *problem)
{
    const series *run = seen->run;
    char *drills = drills_in(seen->folder);
    diagnosis_view view = {seen->teams[0], seen->teams[1], drills, series_team(run, 0)};
    comparison total = comparison_of(run);
    view.drills = *index->alert ? NULL : drills;
    view.header = run->header;
    json_object_set_new(opening, "verdict", json_text(comparison_verdict(&total, run).text));
    add_item(opening, "lines", json_format("%s", comparison_outcome(&total, run).text));
    add_item(opening, "lines", json_format("%s", comparison_margin(&total).text));
    add_costs(index, &view);
    if (write_kept_pages(index, seen, problem) && view.drills)
        write_starts(view.team, drills, problem);
    add_scoring(index, &view);
    free(drills);
}

/* The index goes first and comes back last, so that it never points at another run's pages. */
static void clear_folder(const series_review *seen, bool is_whole)
{
    output_folder_clear(seen->folder, "index.html", "", PAGE_FILE);
    output_folder_clear(seen->folder, KEPT_NAME, ".html", KEPT_PAGE);
    for (int i = 0; i < seen->shelf.count; i++)
        note_input(seen->shelf.matches[i].path);
    if (is_whole)
        output_folder_clear(seen->folder, KEPT_NAME, ".ssr", KEPT_RECORDING);
    make_folders(seen->folder, &(error){0});
}

bool write_series_pages(const series_review *seen, error *problem)
{
    const series *run = seen->run;
    char *path = format_text("%s/index.html", seen->folder);
    char *title = run->kind == COMPARISON ? format_text("%s (new) and %s (old)",
                                                        series_team(run, 0), series_team(run, 1))
                                          : format_text("Tournament");
    shortfall gap = shortfall_of(run);
    phrase alert = shortfall_phrase(&gap);
    page index = {.title = title, .alert = alert.text};
    json_t *opening = add_block(&index, NULL, json_format("%s", series_settings(run).text));
    if (count_unreviewed(seen) > 0)
        add_item(opening, "lines",
                 json_format("%ld matches were played without --report, so what costs goals does "
                             "not count them.",
                             count_unreviewed(seen)));
    clear_folder(seen, gap.missing == 0);
    if (run->kind == COMPARISON)
        add_comparison(&index, opening, seen, problem);
    else
        add_tournament(&index, seen, problem);
    if (!failed(problem) && page_save(&index, path, PAGE_FILE, problem))
        fprintf(stderr, "Open %s in a browser.\n", plain(path).text);
    page_free(&index);
    free(title);
    free(path);
    return !failed(problem);
}
