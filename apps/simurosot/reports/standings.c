#include "reports/standings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "reports/knockout.h"
#include "reports/report.h"
#include "series/comparison.h"
#include "text/text.h"

static const char *const columns[STANDING_COLUMNS] = {
    "points", "wins", "draws", "losses", "goals_for", "goals_against", "elo", "fouls", "crashes"};

enum {
    WIDEST_CROSS_TABLE = 12 /* On a terminal, in teams. */
};

const char about_cross_table[] =
    "Won, drawn and lost by the row's team against the column's. F marks its forfeits.";

phrase meeting_text(const meeting *met)
{
    phrase words = {""};
    if (met->wins + met->draws + met->losses > 0)
        extend(&words, "%d-%d-%d", met->wins, met->draws, met->losses);
    if (met->forfeits > 0)
        extend(&words, " %dF", met->forfeits);
    return words;
}

phrase series_settings(const series *run)
{
    const json_t *header = run->header;
    const char *rules = json_string_value(json_object_get(header, "rules"));
    phrase words = {""};
    long count = shortfall_of(run).wanted;
    extend(&words, "%ld matches%s: rules %.20s, halves of %.0f cycles, delay %.0f, %s, ", count,
           count < run->count ? ", after which --sprt ended the run" : "",
           rules ? rules : "unknown", json_number_value(json_object_get(header, "half")),
           json_number_value(json_object_get(header, "delay")),
           json_is_true(json_object_get(header, "noise")) ? "noise" : "no noise");
    extend(&words, "%s", run->is_knockout ? "each to a winner, " : "");
    uint64_t last = seed_of(run, count - 1);
    if (last > run->seed)
        extend(&words, "seeds %" PRIu64 " to %" PRIu64 ".", run->seed, last);
    else
        extend(&words, "seed %" PRIu64 ".", last);
    return words;
}

static void print_cross_table(const series *run, const standing *rows, const meeting *meetings)
{
    int count = run->team_count;
    int width = 0;
    for (int i = 0; i < count * count; i++)
        width = (int)greater(width, (double)strlen(meeting_text(&meetings[i]).text) + 2);
    printf("\n%s\n  ", about_cross_table);
    for (int i = 0; i < count; i++)
        printf("%*d", width, i + 1);
    for (int i = 0; i < count; i++) {
        printf("\n%2d", i + 1);
        for (int k = 0; k < count; k++)
            printf("%*s", width, meeting_text(&meetings[rows[i].team * count + rows[k].team]).text);
        printf("  %s", plain(series_team(run, rows[i].team)).text);
    }
    putchar('\n');
}

/* In the order of the table. */
static json_t *json_meetings(const meeting *of_team, const standing *rows, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        const meeting *met = &of_team[rows[i].team];
        json_array_append_new(list,
                              json_pack("{si si si si}", "wins", met->wins, "draws", met->draws,
                                        "losses", met->losses, "forfeits", met->forfeits));
    }
    return list;
}

int report_tournament(const series *run, const arguments *given)
{
    standing *rows = rank_teams(run);
    meeting *meetings = cross_table(run);
    json_t *table = flag_text(given, "json") ? json_array() : NULL;
    shortfall gap = shortfall_of(run);
    int status = table ? EXIT_SUCCESS : begin_result(&gap, NULL);
    for (int column = 0; column < STANDING_COLUMNS && !table; column++)
        printf("%8s%s", standing_titles[column], column == STANDING_COLUMNS - 1 ? "  team\n" : "");
    for (int i = 0; i < run->team_count; i++) {
        const char *name = series_team(run, rows[i].team);
        const error *fault = &run->members[rows[i].team].fault;
        json_t *row = json_pack("{so so*}", "name", json_text(name), "first_forfeit",
                                failed(fault) ? json_text(fault->text) : NULL);
        for (int column = 0; column < STANDING_COLUMNS; column++) {
            json_object_set_new(row, columns[column],
                                json_integer(standing_cell(&rows[i], column)));
            if (!table)
                printf("%8d", standing_cell(&rows[i], column));
        }
        if (!table)
            printf("  %s\n", plain(name).text);
        if (table)
            json_object_set_new(row, "against",
                                json_meetings(&meetings[(ptrdiff_t)rows[i].team * run->team_count],
                                              rows, run->team_count));
        json_array_append_new(table, row);
    }
    if (table) {
        status = begin_result(&gap, json_pack("{si sI so sO so*}", "version", 1, "matches",
                                              (json_int_t)run->played, "teams", table, "settings",
                                              run->header, "decided",
                                              json_decisions(run, run->team_count)));
    } else {
        if (run->team_count <= WIDEST_CROSS_TABLE)
            print_cross_table(run, rows, meetings);
        print_decisions(run, run->team_count);
        printf("\n%s\n", plain(series_settings(run).text).text);
        for (int i = 0; i < run->team_count; i++)
            if (failed(&run->members[i].fault))
                printf("Forfeit: %s\n", plain(run->members[i].fault.text).text);
    }
    free(meetings);
    free(rows);
    return status;
}
