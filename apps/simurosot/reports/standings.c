#include "reports/standings.h"

#include <stdlib.h>

#include "os/text.h"
#include "reports/report.h"

static const char *const columns[STANDING_COLUMNS] = {
    "points", "wins", "draws", "losses", "goals_for", "goals_against", "elo", "fouls", "crashes"};
int report_tournament(const series *run, const arguments *given)
{
    standing *rows = rank_teams(run);
    json_t *table = flag_text(given, "json") ? json_array() : NULL;
    for (int column = 0; column < STANDING_COLUMNS && !table; column++)
        printf("%8s%s", standing_titles[column], column == STANDING_COLUMNS - 1 ? "  team\n" : "");
    for (int i = 0; i < run->team_count; i++) {
        const char *name = series_team(run, rows[i].team);
        json_t *row = json_pack("{so}", "name", json_text(name));
        for (int column = 0; column < STANDING_COLUMNS; column++) {
            json_object_set_new(row, columns[column],
                                json_integer(standing_cell(&rows[i], column)));
            if (!table)
                printf("%8d", standing_cell(&rows[i], column));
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
