#include "series/series_play.h"

#include <unistd.h>

#include "matches/match.h"
#include "os/pool.h"
#include "os/system.h"
#include "series/comparison.h"
#include "text/text.h"

typedef struct playing {
    series *run;
    const team_spec *teams;
    match_settings settings;
    journal log;
    const series_plan *plan;
    long next;
    bool told_of_change[MOST_TEAMS];
    series_progress progress;
    comparison so_far;
} playing;

static bool is_ours(const playing *state, long index)
{
    const series_plan *plan = state->plan;
    return plan->shards == 0 || index / fixture_size(state->run) % plan->shards == plan->shard - 1;
}

static long next_game(void *context)
{
    playing *state = context;
    for (; state->next < state->run->count; state->next++)
        if (!state->run->games[state->next].played && is_ours(state, state->next))
            return state->next++;
    return NO_JOB;
}

/* Gives its line of results, to be freed. */
static json_t *play_game(const series *run, const team_spec *teams, match_settings settings,
                         long index, error *problem)
{
    const int *pair = pairing_of(run, index)->teams;
    const team_spec *sides[2] = {
        [BLUE] = &teams[pair[blue_side(index)]], [YELLOW] = &teams[pair[1 - blue_side(index)]]};
    settings.game.seed = seed_of(run, index);
    settings.game.allow_draw = !run->is_knockout;
    settings.hosting.forgiving = run->kind == TOURNAMENT;
    settings.opened[YELLOW] = json_object();
    settings.opened[BLUE] = json_object();
    match_result result;
    const series_observer *observer = run->observer;
    json_t *entry = json_pack("{sI}", "game", (json_int_t)index);
    if (observer
            ? observer->play(observer->context, index, sides, &settings, &result, entry, problem)
            : play_match(sides, &settings, NULL, &result, problem))
        json_object_update_new(entry, json_match(sides, &settings, &result));
    for (colour side = YELLOW; side <= BLUE; side++) {
        if (json_object_size(settings.opened[side]) > 0)
            json_object_set(json_object_get(entry, colour_name(side)), "files",
                            settings.opened[side]);
        json_decref(settings.opened[side]);
    }
    return entry;
}

static int changed_teams(const playing *state, long index)
{
    const int *pair = pairing_of(state->run, index)->teams;
    return (changed_file(state->teams[pair[0]].files) != NULL) +
           (changed_file(state->teams[pair[1]].files) != NULL);
}

static void *run_game(void *context, long index, error *problem)
{
    const playing *state = context;
    json_auto_t *entry = NULL;
    /* A file that is saved during a match may have spoilt it. The next try plays a copy. */
    for (int before = -1, now; (now = changed_teams(state, index)) > before; before = now) {
        json_decref(entry);
        *problem = (error){0};
        entry = play_game(state->run, state->teams, state->settings, index, problem);
    }
    return failed(problem) ? NULL : json_dumps(entry, JSON_COMPACT);
}

static bool is_decided(playing *state)
{
    if (state->run->stops_early)
        comparison_update(&state->so_far, state->run);
    return state->so_far.is_over;
}

static void tell_of_changes(playing *state, long index)
{
    for (int side = 0; side < 2; side++) {
        int team = pairing_of(state->run, index)->teams[side];
        const char *name = changed_file(state->teams[team].files);
        if (name && !state->told_of_change[team])
            fprintf(stderr, "simurosot: %s has changed; this run goes on with the old one\n",
                    plain(name).text);
        state->told_of_change[team] |= name != NULL;
    }
}

static bool game_done(void *context, long index, const void *line, error *problem)
{
    playing *state = context;
    series *run = state->run;
    tell_of_changes(state, index);
    json_auto_t *entry = json_loads(line, 0, NULL);
    bool ok = series_add(run, entry, problem) &&
              (!state->log.file || journal_append(&state->log, entry, problem));
    state->progress.played = run->played;
    if (ok && state->plan->on_game)
        state->plan->on_game(run, entry, &state->progress);
    return ok && !is_decided(state);
}

int workers_for(const team_spec *teams, int count, int most)
{
    for (int i = 0; i < count; i++)
        if (plays_alone(&teams[i]))
            return 1;
    return most;
}

/* A server's name is all that we can know of its version. */
static bool name_servers(const playing *state, error *problem)
{
    json_t *listed = json_object_get(state->run->header, "teams");
    for (int i = 0; i < state->run->team_count; i++) {
        char name[256];
        if (state->teams[i].kind != SERVER_TEAM)
            continue;
        if (!server_name(&state->teams[i], &state->settings.hosting, name, problem))
            return false;
        json_object_set_new(json_array_get(listed, (size_t)i), "answers_as", json_text(name));
    }
    return true;
}

static uint64_t hash_again(const playing *state, long index, error *problem)
{
    series unobserved = *state->run;
    unobserved.observer = NULL;
    json_auto_t *entry = play_game(&unobserved, state->teams, state->settings, index, problem);
    return hash_in(entry);
}

/* Not every file that a team reads can be seen, so one of its stored matches is played again. A
 * team that does not repeat itself goes another way each time, once its clock has moved on. */
static void check_unchanged(const playing *state, int team, error *problem)
{
    const series *run = state->run;
    if (!check_opened(run->members[team].opened, state->teams[team].files, problem)) {
        set_error(problem, "%s: %s; use a new file", series_team(run, team), problem->text);
        return;
    }
    long index = 0;
    while (index < run->count &&
           (!run->games[index].played || is_forfeit(&run->games[index]) ||
            (pairing_of(run, index)->teams[0] != team && pairing_of(run, index)->teams[1] != team)))
        index++;
    if (index == run->count || state->teams[team].built_in)
        return;
    uint64_t now = hash_again(state, index, problem);
    if (now != run->games[index].hash && !failed(problem) && !interrupted() && sleep(1) == 0 &&
        hash_again(state, index, problem) == now)
        set_error(problem,
                  "a team has changed since these results were made: match %ld, of %s and %s, now "
                  "goes another way; use a new file",
                  index, series_team(run, pairing_of(run, index)->teams[0]),
                  series_team(run, pairing_of(run, index)->teams[1]));
}

bool series_play(series *run, const team_spec *teams, const match_settings *settings,
                 const series_plan *plan, error *problem)
{
    playing state = {.run = run,
                     .teams = teams,
                     .settings = *settings,
                     .plan = plan,
                     .progress.started = seconds_now()};
    const char *path = plan->results;
    catch_interrupts();
    if (name_servers(&state, problem) && path &&
        journal_open(&state.log, path, RESULTS_FORMAT, true, problem) &&
        journal_agree(&state.log, run->header, problem))
        series_load(run, &state.log, NULL, problem);
    for (int team = 0; path && team < run->team_count && !failed(problem); team++) {
        check_unchanged(&state, team, problem);
        add_context(problem, "%s", path);
    }
    state.progress.wanted = state.progress.resumed = run->played;
    for (long i = 0; i < run->count; i++)
        state.progress.wanted += !run->games[i].played && is_ours(&state, i);
    if (!failed(problem) && !is_decided(&state))
        run_pool(&(pool_work){&state, next_game, game_done, run_game},
                 workers_for(teams, run->team_count, plan->workers), problem);
    if (plan->on_game)
        plan->on_game(run, NULL, &state.progress);
    journal_close(&state.log);
    json_decref(state.so_far.seen);
    return !failed(problem) && !interrupted();
}
