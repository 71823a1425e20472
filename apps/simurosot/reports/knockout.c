#include "reports/knockout.h"

#include "series/comparison.h"
#include "settings/json_fields.h"
#include "text/text.h"

enum {
    WAYS = 3 /* In normal time, in overtime, and by a shoot-out. */
};

typedef struct decisions {
    int won[WAYS], lost[WAYS];
    int level; /* Neither could win the shoot-out. */
} decisions;

static decisions decisions_of(const series *run, int team)
{
    decisions counted = {0};
    for (long i = 0, end = shortfall_of(run).wanted; i < end; i++) {
        const game *result = &run->games[i];
        int way = result->last_period > SS_SECOND_HALF ? result->last_period - SS_SECOND_HALF : 0;
        for (int side = 0; side < 2 && result->played && !is_forfeit(result); side++) {
            bool is_its = pairing_of(run, i)->teams[side] == team;
            counted.won[way] += is_its && points_of(result, side) == 1;
            counted.level += is_its && points_of(result, side) == 0.5;
            counted.lost[way] += is_its && points_of(result, side) == 0;
        }
    }
    return counted;
}

void print_decisions(const series *run, int teams)
{
    if (run->is_knockout)
        puts("\nWon and lost in\nnormal time     overtime    shoot-out  still level  team");
    for (int team = 0; team < teams && run->is_knockout; team++) {
        decisions counted = decisions_of(run, team);
        for (int way = 0; way < WAYS; way++)
            printf("%6d-%-6d", counted.won[way], counted.lost[way]);
        printf("%9d  %s\n", counted.level, plain(series_team(run, team)).text);
    }
}

json_t *json_decisions(const series *run, int teams)
{
    static const char *const ways[WAYS] = {"normal_time", "overtime", "shoot_out"};
    json_t *list = run->is_knockout ? json_array() : NULL;
    for (int team = 0; team < teams && list; team++) {
        decisions counted = decisions_of(run, team);
        json_t *row = json_pack("{so si}", "name", json_text(series_team(run, team)), "still_level",
                                counted.level);
        for (int way = 0; way < WAYS; way++)
            json_object_set_new(
                row, ways[way],
                json_pack("{si si}", "wins", counted.won[way], "losses", counted.lost[way]));
        json_array_append_new(list, row);
    }
    return list;
}
