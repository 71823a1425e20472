#include "series.h"

#include <stdlib.h>
#include <string.h>

#include "lab/hash.h"
#include "report.h"

json_t *series_header(json_t *plan, const entrant *teams, int count, const match_settings *settings,
                      long games)
{
    json_t *header =
        json_pack("{ss si ss sI si sb sI so}", "format", RESULTS_FORMAT, "version", JOURNAL_VERSION,
                  "rules", rules_names[settings->rules], "seed", (json_int_t)settings->seed, "half",
                  settings->half_cycles, "noise", settings->noise, "games", (json_int_t)games,
                  "teams", json_entrants(teams, count));
    json_object_update_new(header, plan);
    return header;
}

static json_int_t integer_in(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

static void add_pairing(series *run, int first, int second)
{
    APPEND(run->pairings, run->pairing_count, ((pairing){{first, second}}));
}

bool series_init(series *run, json_t *header, error *problem)
{
    const char *kind = json_string_value(json_object_get(header, "kind"));
    size_t teams = json_array_size(json_object_get(header, "teams"));
    json_int_t games = integer_in(header, "games");
    *run = (series){.header = header};
    if (!kind || teams < 2 || teams > MOST_TEAMS || games < 1 || games > MOST_GAMES)
        return FAIL(problem, "a run needs 2 to %d teams and 1 to %d matches", MOST_TEAMS,
                    MOST_GAMES);
    run->team_count = (int)teams;
    run->count = (long)games;
    run->games = allocate((size_t)games, sizeof(game));
    if (strcmp(kind, "compare") == 0 && teams > 2) {
        for (int i = 4; i < 2 * run->team_count; i++)
            add_pairing(run, i % 2, i / 2);
        return true;
    }
    for (int first = 0; first < (strcmp(kind, "gauntlet") == 0 ? 1 : run->team_count); first++)
        for (int second = first + 1; second < run->team_count; second++)
            add_pairing(run, first, second);
    return true;
}

const char *series_team(const series *run, int index)
{
    const json_t *team = json_array_get(json_object_get(run->header, "teams"), (size_t)index);
    const char *name = json_string_value(json_object_get(team, "name"));
    return name ? name : "";
}

const pairing *pairing_of(const series *run, long index)
{
    return &run->pairings[index / 2 % run->pairing_count];
}

int blue_side(long index)
{
    return (int)(index % 2);
}

uint64_t seed_of(const series *run, long index)
{
    return (uint64_t)integer_in(run->header, "seed") + (uint64_t)(index / 2 / run->pairing_count);
}

double points_of(const game *result)
{
    int lead = result->faulted[1] - result->faulted[0];
    if (!result->faulted[0] && !result->faulted[1])
        lead = result->goals[0] - result->goals[1];
    return 0.5 + 0.5 * ((lead > 0) - (lead < 0));
}

static bool read_side(const json_t *entry, game *result, int side)
{
    const json_t *fouls = json_object_get(entry, "fouls");
    int total = 0;
    for (int kind = CALL_KEEPER_CHARGE; kind <= CALL_WALL_PUSHING; kind++)
        total += (int16_t)integer_in(fouls, call_names[kind]);
    result->fouls[side] = (int16_t)total;
    result->penalties[side] = (int16_t)integer_in(fouls, call_names[CALL_DEFENDER_CROWDING]);
    result->goals[side] = (int16_t)integer_in(entry, "goals");
    result->own_goals[side] = (int16_t)integer_in(entry, "own_goals");
    result->faulted[side] = json_is_true(json_object_get(entry, "faulted"));
    return json_is_integer(json_object_get(entry, "goals"));
}

bool series_add(series *run, const json_t *entry, error *problem)
{
    json_int_t index =
        json_is_integer(json_object_get(entry, "game")) ? integer_in(entry, "game") : -1;
    game result = {.played = true};
    if (index < 0 || index >= run->count ||
        !read_side(json_object_get(entry, "blue"), &result, blue_side((long)index)) ||
        !read_side(json_object_get(entry, "yellow"), &result, 1 - blue_side((long)index)))
        return FAIL(problem, "not a match of this run");
    if (run->games[index].played)
        return false;
    run->games[index] = result;
    run->played++;
    return true;
}

bool series_load(series *run, journal *log, FILE *copy, error *problem)
{
    for (json_t *entry; !failed(problem) && (entry = journal_read(log, problem));
         json_decref(entry)) {
        if (series_add(run, entry, problem) && copy) {
            json_dumpf(entry, copy, JSON_COMPACT);
            fputc('\n', copy);
        }
        if (failed(problem))
            set_error(problem, "%s:%ld: %s", log->path, log->line, problem->text);
    }
    return !failed(problem);
}

void series_free(series *run)
{
    json_decref(run->header);
    free(run->pairings);
    free(run->games);
    *run = (series){0};
}
