/* A tournament's table and cross table. */
#include "series/standings.h"

#include <string.h>

#include "reports/series_reports.h"
#include "text/text.h"

static const char *const columns[STANDING_COLUMNS] = {
    "points", "wins", "draws", "losses", "goals_for", "goals_against", "elo", "fouls", "crashes"};

enum {
    WIDEST_CROSS_TABLE = 12 /* On a terminal, in teams. */
};

static json_t *json_meeting(const standing *met)
{
    phrase words = {""};
    if (met->wins + met->draws + met->losses > 0)
        extend(&words, "%d-%d-%d", met->wins, met->draws, met->losses);
    if (met->crashes > 0)
        extend(&words, " %dF", met->crashes);
    return json_pack("{si si si si ss}", "wins", met->wins, "draws", met->draws, "losses",
                     met->losses, "forfeits", met->crashes, "text", words.text);
}

json_t *json_tournament(const series *run)
{
    standing *rows = rank_teams(run);
    json_t *teams = json_array();
    for (const standing *own = rows; own < rows + run->team_count; own++) {
        const error *fault = &run->members[own->team].fault;
        json_t *row =
            json_pack("{so si so*}", "name", json_text(series_team(run, own->team)), "number",
                      own->team, "first_forfeit", failed(fault) ? json_text(fault->text) : NULL);
        for (int column = 0; column < STANDING_COLUMNS; column++)
            json_object_set_new(row, columns[column], json_integer(standing_cell(own, column)));
        for (int i = 0; i < run->team_count; i++)
            add_item(row, "against", json_meeting(&own->against[rows[i].team]));
        json_array_append_new(teams, row);
    }
    free(rows);
    return json_pack("{si sI so sO so*}", "version", 1, "matches", (json_int_t)run->played, "teams",
                     teams, "settings", run->header, "decided",
                     json_decisions(run, run->team_count));
}

static const char *meeting_text(const json_t *teams, int row, int column)
{
    const json_t *against = json_object_get(json_array_get(teams, (size_t)row), "against");
    return text_at(json_array_get(against, (size_t)column), "text");
}

static void print_cross_table(const json_t *teams, int count)
{
    int width = 0;
    for (int i = 0; i < count * count; i++)
        width = (int)greater(width, (double)strlen(meeting_text(teams, i / count, i % count)) + 2);
    printf(
        "\nWon, drawn and lost by the row's team against the column's. F marks its forfeits.\n  ");
    for (int i = 0; i < count; i++)
        printf("%*d", width, i + 1);
    for (int i = 0; i < count; i++) {
        printf("\n%2d", i + 1);
        for (int k = 0; k < count; k++)
            printf("%*s", width, meeting_text(teams, i, k));
        printf("  %s", text_at(json_array_get(teams, (size_t)i), "name"));
    }
    putchar('\n');
}

int report_tournament(const series *run, const arguments *given)
{
    shortfall gap = shortfall_of(run);
    json_auto_t *result = json_tournament(run);
    if (flag_text(given, "json"))
        return begin_result(&gap, json_incref(result));
    int status = begin_result(&gap, NULL);
    const json_t *teams = json_object_get(result, "teams");
    for (int column = 0; column < STANDING_COLUMNS; column++)
        printf("%8s", standing_titles[column]);
    puts("  team");
    for (size_t i = 0; i < json_array_size(teams); i++) {
        for (int column = 0; column < STANDING_COLUMNS; column++)
            printf("%8.0f", number_at(json_array_get(teams, i), columns[column]));
        printf("  %s\n", text_at(json_array_get(teams, i), "name"));
    }
    if (run->team_count <= WIDEST_CROSS_TABLE)
        print_cross_table(teams, run->team_count);
    print_decisions(json_object_get(result, "decided"));
    printf("\n%s\n", plain(series_settings(run).text).text);
    for (size_t i = 0; i < json_array_size(teams); i++)
        if (*text_at(json_array_get(teams, i), "first_forfeit"))
            printf("Forfeit: %s\n", text_at(json_array_get(teams, i), "first_forfeit"));
    return status;
}
