#include "series/series.h"

#include <string.h>

#include "settings/game_settings.h"
#include "text/hash.h"

static const char *const kind_names[] = {"compare", "tournament", "gauntlet"};

static json_t *json_teams(const team_spec *teams, int count)
{
    json_t *list = json_array();
    for (const team_spec *team = teams; team < teams + count; team++) {
        json_t *entry = json_pack("{so ss}", "name", json_text(team->label), "fingerprint",
                                  show_hash(team->fingerprint).text);
        /* Apart from the fingerprint, which stored results have without them. */
        if (team->kind == MODULE_TEAM && team->files->count > 1)
            json_object_set_new(entry, "libraries",
                                json_string(show_hash(team_files_hash(team->files, 1)).text));
        json_array_append_new(list, entry);
    }
    return list;
}

json_t *series_header(series_kind kind, const team_spec *teams, int count,
                      const match_settings *settings, long games)
{
    json_t *header = json_pack(
        "{ss si sI si sI so ss sf so*}", "format", RESULTS_FORMAT, "version", JOURNAL_VERSION,
        "seed", (json_int_t)settings->game.seed, "half", settings->game.half_cycles, "games",
        (json_int_t)games, "teams", json_teams(teams, count), "kind", kind_names[kind], "timeout",
        settings->hosting.timeout, "knockout", settings->is_knockout ? json_true() : NULL);
    return with_physics(header, &settings->game);
}

bool series_init(series *run, json_t *header, error *problem)
{
    *run = (series){.header = header};
    run->kind =
        (series_kind)stored_choice(header, "kind", kind_names, COUNT_OF(kind_names), problem);
    run->is_knockout = json_is_true(json_object_get(header, "knockout"));
    run->seed = (uint64_t)stored_whole(header, "seed", 0, LARGEST_SEED, problem);
    const json_t *listed = json_object_get(header, "teams");
    size_t teams = json_array_size(listed);
    int64_t games = stored_whole(header, "games", 0, INT32_MAX, problem);
    for (size_t i = 0; i < teams && !failed(problem); i++) {
        stored_text(json_array_get(listed, i), "name", problem);
        add_context(problem, "team %d", (int)i + 1);
    }
    if (failed(problem))
        return false;
    if (teams < 2 || teams > MOST_TEAMS || games < 1 || games > MOST_GAMES)
        return FAIL(problem, "a run needs 2 to %d teams and 1 to %d matches", MOST_TEAMS,
                    MOST_GAMES);
    run->team_count = (int)teams;
    run->count = (long)games;
    run->members = allocate(teams, sizeof *run->members);
    for (size_t i = 0; i < teams; i++)
        run->members[i].opened = json_object();
    run->games = allocate((size_t)games, sizeof(game));
    /* Two versions take turns against each opponent. Otherwise each team meets the later ones. */
    for (int i = 4; fixture_size(run) == 4 && i < 2 * run->team_count; i++)
        APPEND(run->pairings, run->pairing_count, ((pairing){{i % 2, i / 2}}));
    for (int first = 0; first < (run->kind == TOURNAMENT ? run->team_count : 1); first++)
        for (int second = first + 1; fixture_size(run) == 2 && second < run->team_count; second++)
            APPEND(run->pairings, run->pairing_count, ((pairing){{first, second}}));
    return true;
}

const char *series_team(const series *run, int index)
{
    const json_t *team = json_array_get(json_object_get(run->header, "teams"), (size_t)index);
    return json_string_value(json_object_get(team, "name"));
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
    return run->seed + (uint64_t)(index / 2 / run->pairing_count);
}

double points_of(const game *result, int side)
{
    int lead = side ? -deciding_lead(result) : deciding_lead(result);
    return is_forfeit(result) ? !result->faulted[side] : 0.5 + 0.5 * ((lead > 0) - (lead < 0));
}

int fixture_size(const series *run)
{
    return run->kind == COMPARISON && run->team_count > 2 ? 4 : 2;
}

shortfall series_shortfall(const series *run, long end)
{
    shortfall gap = {0, end, "matches"};
    long unplayed = 0;
    for (long i = 0; i < end; i++) {
        unplayed += !run->games[i].played;
        gap.missing += run->kind != TOURNAMENT && is_forfeit(&run->games[i]);
    }
    for (int i = 0; i < run->team_count && gap.missing > 0; i++)
        if (failed(&run->members[i].fault))
            set_error(&gap.why, "%s%s%s", gap.why.text, failed(&gap.why) ? "; " : "",
                      run->members[i].fault.text);
    if (unplayed > 0)
        set_error(&gap.why, "%s%s%ld have not been played", gap.why.text,
                  failed(&gap.why) ? "; " : "", unplayed);
    gap.missing += unplayed;
    return gap;
}

static int16_t count_in(const json_t *object, const char *key, error *problem)
{
    return (int16_t)stored_whole(object, key, 0, INT16_MAX, problem);
}

static void read_side(const json_t *entry, game *result, int side, error *problem)
{
    result->goals[side] = count_in(entry, "goals", problem);
    result->shoot_out_goals[side] = count_in(entry, "shoot_out_goals", problem);
    result->own_goals[side] = count_in(entry, "own_goals", problem);
    result->faulted[side] = stored_truth(entry, "faulted", problem);
    const json_t *fouls = json_object_get(entry, "fouls");
    int total = 0;
    for (int kind = SS_KEEPER_CHARGE; kind <= SS_WALL_PUSHING; kind++)
        total += count_in(fouls, reason_names[kind], problem);
    result->fouls[side] = (int16_t)lesser(total, INT16_MAX);
    result->penalties[side] = count_in(fouls, reason_names[SS_DEFENDER_CROWDING], problem);
}

uint64_t hash_in(const json_t *entry)
{
    const char *digits = json_string_value(json_object_get(entry, "hash"));
    return strtoull(digits ? digits : "", NULL, 16);
}

static void note_member(series *run, long index, int side, json_t *entry, error *problem)
{
    int team = pairing_of(run, index)->teams[side];
    series_member *member = &run->members[team];
    int cycle = 0;
    const char *cause = "failed";
    json_unpack(json_object_get(entry, "incidents"), "[{si ss}]", "cycle", &cycle, "cause", &cause);
    if (run->games[index].faulted[side] &&
        (!failed(&member->fault) || index < member->first_game)) {
        member->first_game = index;
        set_error(&member->fault, "%s, in cycle %d, %s", series_team(run, team), cycle, cause);
    }
    member->bad_wheels += json_integer_value(json_object_get(entry, "invalid_outputs")) > 0;
    if (!merge_opened(member->opened, json_object_get(entry, "files"), problem))
        set_error(problem, "%s has changed: %s", series_team(run, team), problem->text);
}

bool series_add(series *run, json_t *entry, error *problem)
{
    long index = (long)stored_whole(entry, "game", 0, run->count - 1, problem);
    game result = {hash_in(entry), .played = true};
    if (run->is_knockout)
        result.last_period =
            (uint8_t)stored_choice(entry, "last_period", period_names, PERIODS, problem);
    json_t *sides[2];
    sides[blue_side(index)] = json_object_get(entry, "blue");
    sides[1 - blue_side(index)] = json_object_get(entry, "yellow");
    for (int side = 0; side < 2; side++)
        read_side(sides[side], &result, side, problem);
    if (!add_context(problem, "not a match of this run"))
        return false;
    const game *before = &run->games[index];
    if (before->played && (before->hash != result.hash ||
                           memcmp(before->goals, result.goals, sizeof result.goals) != 0 ||
                           memcmp(before->faulted, result.faulted, sizeof result.faulted) != 0))
        return FAIL(problem,
                    "match %ld has two different results; these are not the parts of one run",
                    index);
    if (before->played)
        return false;
    run->games[index] = result;
    run->played++;
    for (int side = 0; side < 2 && !failed(problem); side++)
        note_member(run, index, side, sides[side], problem);
    if (run->observer && !failed(problem))
        run->observer->count(run->observer->context, index, entry, problem);
    return !failed(problem);
}

bool series_load(series *run, journal *log, FILE *copy, error *problem)
{
    for (json_t *entry; !failed(problem) && (entry = journal_read(log, problem));
         json_decref(entry)) {
        if (series_add(run, entry, problem) && copy) {
            json_dumpf(entry, copy, JSON_COMPACT);
            fputc('\n', copy);
        }
        add_context(problem, "%s:%ld", log->path, log->line);
    }
    return !failed(problem);
}

void series_free(series *run)
{
    json_decref(run->header);
    for (int i = 0; i < run->team_count; i++)
        json_decref(run->members[i].opened);
    free(run->members);
    free(run->pairings);
    free(run->games);
    *run = (series){0};
}
