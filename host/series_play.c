#include <stdlib.h>
#include <string.h>

#include "os/pool.h"
#include "os/system.h"
#include "os/text.h"
#include "report.h"
#include "series.h"

typedef struct playing {
    series *run;
    const team_spec *teams;
    match_settings settings;
    journal log;
    int64_t shard, shards;
    long next, resumed, wanted, faults;
    double started;
} playing;

static bool is_ours(const playing *state, long index)
{
    return index / 2 % state->shards == state->shard - 1;
}

static long next_game(void *context)
{
    playing *state = context;
    for (; state->next < state->run->count; state->next++)
        if (!state->run->games[state->next].played && is_ours(state, state->next))
            return state->next++;
    return NO_JOB;
}

bool play_game(const series *run, const team_spec *teams, match_settings settings, long index,
               const watcher *viewer, json_t **entry, error *problem)
{
    const int *pair = pairing_of(run, index)->teams;
    const team_spec *sides[2] = {
        [BLUE] = &teams[pair[blue_side(index)]], [YELLOW] = &teams[pair[1 - blue_side(index)]]};
    settings.seed = seed_of(run, index);
    settings.allow_draw = true;
    match_result result;
    if (!play_match(sides, &settings, viewer, &result, problem))
        return false;
    *entry = json_pack("{sI}", "game", (json_int_t)index);
    json_object_update_new(*entry, json_match(sides, &settings, &result));
    return true;
}

static char *run_game(void *context, long index, error *problem)
{
    const playing *state = context;
    json_t *entry;
    if (!play_game(state->run, state->teams, state->settings, index, NULL, &entry, problem))
        return NULL;
    char *line = json_dumps(entry, JSON_COMPACT);
    json_decref(entry);
    return line;
}

static bool is_decided(const series *run)
{
    return run->is_decided && run->is_decided(run, run->context);
}

/* The results file has them all; a terminal needs only the first few. */
static void warn_of_faults(playing *state, const json_t *entry)
{
    for (int side = 0; side < 2; side++) {
        const char *name;
        const char *cause;
        int faulted;
        int cycle;
        if (json_unpack(json_object_get(entry, colour_name((colour)side)), "{ss sb s[{si ss}]}",
                        "name", &name, "faulted", &faulted, "incidents", "cycle", &cycle, "cause",
                        &cause) == 0 &&
            faulted && state->faults++ < 3)
            fprintf(stderr, "simurosot: %s, as %s with seed %.0f, in cycle %d, %s\n", name,
                    colour_name((colour)side), json_number_value(json_object_get(entry, "seed")),
                    cycle, cause);
    }
}

static bool game_done(void *context, long index, const char *line, error *problem)
{
    (void)index;
    playing *state = context;
    series *run = state->run;
    json_t *entry = json_loads(line, 0, NULL);
    warn_of_faults(state, entry);
    bool ok = (!state->log.file || journal_append(&state->log, entry, problem)) &&
              series_add(run, entry, problem);
    json_decref(entry);
    show_progress(run->is_decided ? "matches at most" : "matches", run->played,
                  run->played - state->resumed, state->wanted, state->started);
    return ok && !is_decided(run);
}

static bool parse_shard(const char *text, playing *state, error *problem)
{
    char *copy = format_text("%s", text ? text : "1/1");
    char *slash = strchr(copy, '/');
    if (slash)
        *slash = '\0';
    bool ok = slash && parse_integer(slash + 1, 1, MOST_GAMES, &state->shards, problem) &&
              parse_integer(copy, 1, state->shards, &state->shard, problem);
    free(copy);
    return ok || FAIL(problem, "--shard takes I/N with I from 1 to N, as in 2/8");
}

bool series_play(series *run, const team_spec *teams, const match_settings *settings,
                 const arguments *given, error *problem)
{
    playing state = {.run = run, .teams = teams, .settings = *settings, .started = seconds_now()};
    int workers = (int)flag_integer(given, "jobs", (int64_t)lesser(core_count(), MOST_WORKERS), 1,
                                    MOST_WORKERS, problem);
    const char *path = flag_output(given, "results", problem);
    if (failed(problem) || !parse_shard(flag_text(given, "shard"), &state, problem))
        return false;
    if (state.shards > 1 && !path)
        return FAIL(problem, "--shard needs --results, so that the parts can be merged");
    catch_interrupts();
    if (path && journal_open(&state.log, path, RESULTS_FORMAT, true, problem) &&
        journal_agree(&state.log, run->header, problem))
        series_load(run, &state.log, NULL, problem);
    state.wanted = state.resumed = run->played;
    for (long i = 0; i < run->count; i++)
        state.wanted += !run->games[i].played && is_ours(&state, i);
    if (!failed(problem) && !is_decided(run))
        run_pool(&(pool_work){&state, next_game, game_done, run_game}, workers, problem);
    show_progress(NULL, 0, 0, 0, 0);
    if (interrupted() && path)
        fputs("Stopped. The same command goes on from here.\n", stderr);
    journal_close(&state.log);
    return !failed(problem) && !interrupted();
}

bool series_is_shard(const series *run, const arguments *given)
{
    bool partial = flag_text(given, "shard") && run->played < run->count;
    if (partial && flag_text(given, "json"))
        print_json(json_pack("{si sI sI}", "version", 1, "played", (json_int_t)run->played, "games",
                             (json_int_t)run->count));
    else if (partial)
        printf("This part is done: %ld of %ld matches. 'simurosot merge' joins the parts.\n",
               run->played, run->count);
    return partial;
}
