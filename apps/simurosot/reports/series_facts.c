/* What the report of any series says: its settings, and how a knockout's matches were decided. */
#include <inttypes.h>

#include "reports/series_reports.h"

phrase series_settings(const series *run)
{
    const json_t *header = run->header;
    phrase words = {""};
    long count = shortfall_of(run).wanted;
    extend(&words, "%ld matches%s: rules %.20s, halves of %.0f cycles, delay %.0f, %s, ", count,
           count < run->count ? ", after which --sprt ended the run" : "", text_at(header, "rules"),
           number_at(header, "half"), number_at(header, "delay"),
           json_is_true(json_object_get(header, "noise")) ? "noise" : "no noise");
    extend(&words, "%s", run->is_knockout ? "each to a winner, " : "");
    uint64_t last = seed_of(run, count - 1);
    if (last > run->seed)
        extend(&words, "seeds %" PRIu64 " to %" PRIu64 ".", run->seed, last);
    else
        extend(&words, "seed %" PRIu64 ".", last);
    return words;
}

static const char *const ways[] = {"normal_time", "overtime", "shoot_out"};

static json_t *json_decisions_of(const series *run, int team)
{
    int counts[COUNT_OF(ways)][3] = {{0}}; /* Lost, still level after the shoot-out, and won. */
    for (long i = 0, end = shortfall_of(run).wanted; i < end; i++) {
        const game *result = &run->games[i];
        int way = result->last_period > SS_SECOND_HALF ? result->last_period - SS_SECOND_HALF : 0;
        for (int side = 0; side < 2 && result->played && !is_forfeit(result); side++)
            counts[way][lround(2 * points_of(result, side))] +=
                pairing_of(run, i)->teams[side] == team;
    }
    json_t *row = json_pack("{so si}", "name", json_text(series_team(run, team)), "still_level",
                            counts[0][1] + counts[1][1] + counts[2][1]);
    for (int way = 0; way < COUNT_OF(ways); way++)
        json_object_set_new(row, ways[way],
                            json_pack("{si si}", "wins", counts[way][2], "losses", counts[way][0]));
    return row;
}

json_t *json_decisions(const series *run, int teams)
{
    json_t *list = run->is_knockout ? json_array() : NULL;
    for (int team = 0; team < teams && list; team++)
        json_array_append_new(list, json_decisions_of(run, team));
    return list;
}

void print_decisions(const json_t *decisions)
{
    if (decisions)
        puts("\nWon and lost in\nnormal time     overtime    shoot-out  still level  team");
    for (size_t i = 0; i < json_array_size(decisions); i++) {
        const json_t *row = json_array_get(decisions, i);
        for (int way = 0; way < COUNT_OF(ways); way++)
            printf("%6.0f-%-6.0f", number_at(json_object_get(row, ways[way]), "wins"),
                   number_at(json_object_get(row, ways[way]), "losses"));
        printf("%9.0f  %s\n", number_at(row, "still_level"), text_at(row, "name"));
    }
}
