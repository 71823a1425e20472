#include "commands/series_flags.h"

#include <string.h>

#include "os/pool.h"
#include "os/system.h"
#include "reports/report.h"
#include "text/text.h"

/* The results file has them all; a terminal needs only the first few. */
static void warn_of_faults(series_progress *state, const json_t *entry)
{
    for (colour side = YELLOW; side <= BLUE; side++) {
        const json_t *team = json_object_get(entry, colour_name(side));
        const json_t *fault = json_array_get(json_object_get(team, "incidents"), 0);
        if (!json_is_true(json_object_get(team, "faulted")) || state->faults++ >= 3)
            continue;
        fprintf(stderr, "simurosot: %s, as %s with seed %.0f, in cycle %.0f, %s\n",
                text_at(team, "name"), colour_name(side), number_at(entry, "seed"),
                number_at(fault, "cycle"), text_at(fault, "cause"));
        if (state->faults == 1)
            print_last_lines(team);
    }
}

static void show_game(const series *run, const json_t *entry, series_progress *progress)
{
    const char *what = run->stops_early ? "matches at most" : "matches";
    warn_of_faults(progress, entry);
    show_progress(entry ? what : NULL, progress->played, progress->played - progress->resumed,
                  progress->wanted, progress->started);
}

static bool parse_shard(const char *text, series_plan *plan, error *problem)
{
    SCOPED_TEXT copy = format_text("%s", text ? text : "1/1");
    char *slash = strchr(copy, '/');
    if (slash)
        *slash = '\0';
    bool ok = slash && parse_integer(slash + 1, 1, MOST_GAMES, &plan->shards, problem) &&
              parse_integer(copy, 1, plan->shards, &plan->shard, problem);
    return ok || FAIL(problem, "--shard takes I/N with I from 1 to N, as in 2/8");
}

series_plan flag_series_plan(const arguments *given, error *problem)
{
    series_plan plan = {.on_game = show_game};
    plan.workers = (int)flag_integer(given, "jobs", (int64_t)lesser(core_count(), MOST_WORKERS), 1,
                                     MOST_WORKERS, problem);
    plan.results = flag_output(given, "results", problem);
    if (!failed(problem) && parse_shard(flag_text(given, "shard"), &plan, problem) &&
        plan.shards > 1 && !plan.results)
        set_error(problem, "--shard needs --results, so that the parts can be merged");
    return plan;
}

/* Only the part's own forfeits are missing from it. */
static int report_shard(const series *run, const arguments *given)
{
    shortfall gap = series_shortfall(run, run->count);
    gap.missing -= run->count - run->played;
    gap.wanted = run->played;
    if (flag_text(given, "json"))
        return begin_result(&gap,
                            json_pack("{si sI sI}", "version", 1, "played", (json_int_t)run->played,
                                      "games", (json_int_t)run->count));
    int status = begin_result(&gap, NULL);
    printf("This part is done: %ld of %ld matches. 'simurosot merge' joins the parts.\n",
           run->played, run->count);
    return status;
}

void warn_of_bad_wheels(const series *run)
{
    for (int team = 0; team < run->team_count; team++) {
        long matches = run->members[team].bad_wheels;
        if (matches > 0)
            fprintf(stderr,
                    "simurosot: %s gave wheel speeds of NaN or infinity in %ld of its matches, so "
                    "it did not play as it was meant to. 'match' names the robot and the cycle\n",
                    plain(series_team(run, team)).text, matches);
    }
}

static void say_how_to_go_on(const series *run, const char *results, const char *spare)
{
    char name[32] = "stopped.jsonl";
    for (int i = 2; examine_path(name, &(path_facts){0}); i++)
        snprintf(name, sizeof name, "stopped-%d.jsonl", i);
    fprintf(stderr, "Stopped after %ld of %ld matches. ", run->played, run->count);
    if (results)
        fputs("The same command goes on from here.\n", stderr);
    else if (run->played > 0 && copy_file(spare, name, INT32_MAX, &(error){0}))
        fprintf(stderr, "To go on from here, add --results %s to the same command.\n", name);
    else
        fputs("With --results FILE.jsonl, a run can go on from where it stopped.\n", stderr);
}

void find_stored_moments(series_review *seen, const team_spec *teams,
                         const match_settings *settings, const arguments *given, long most)
{
    error cause = {0};
    series_plan plan = flag_series_plan(given, &cause);
    if (!review_again(seen, teams, settings, plan.workers, most, &cause))
        fprintf(stderr, "simurosot: moments are missing: %s\n", plain(cause.text).text);
}

bool play_series(series *run, const team_spec *teams, const match_settings *settings,
                 const arguments *given, int *status, error *problem)
{
    series_plan plan = flag_series_plan(given, problem);
    if (failed(problem))
        return false;
    /* Without --results the lines are kept aside, so that a run that is stopped loses nothing. */
    const char *results = plan.results;
    SCOPED_TEXT scratch = results ? NULL : make_scratch_folder();
    SCOPED_TEXT spare = format_text("%s/results", scratch ? scratch : "");
    plan.results = scratch ? spare : results;
    if (series_play(run, teams, settings, &plan, problem))
        warn_of_bad_wheels(run);
    else if (interrupted() || (!results && run->played > 0))
        say_how_to_go_on(run, results, spare);
    if (scratch)
        remove_tree(scratch);
    bool is_part = plan.shards > 1 && run->played < run->count;
    if (is_part && !failed(problem) && !interrupted())
        *status = report_shard(run, given);
    return !failed(problem) && run->played > 0 && !is_part;
}

bool load_results(series *run, const arguments *given, FILE *copy, series_preparer *prepare,
                  void *context, error *problem)
{
    for (int i = 0; i < given->count && !failed(problem); i++) {
        journal log;
        if (journal_open(&log, given->words[i], RESULTS_FORMAT, false, problem) && i == 0) {
            if (!series_init(run, json_incref(log.header), problem))
                add_context(problem, "%s:%ld", log.path, log.line);
            else if (prepare(run, context, given, problem) && copy &&
                     json_dumpf(run->header, copy, JSON_COMPACT) == 0)
                fputc('\n', copy);
        }
        if (!failed(problem) && journal_agree(&log, run->header, problem))
            series_load(run, &log, copy, problem);
        journal_close(&log);
    }
    return !failed(problem);
}
