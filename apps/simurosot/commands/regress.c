#include <stdlib.h>
#include <string.h>

#include "cli/roster.h"
#include "commands/commands.h"
#include "os/files.h"
#include "os/system.h"
#include "regression/case_run.h"
#include "reports/junit.h"
#include "reports/page.h"
#include "reports/report.h"
#include "settings/game_settings.h"
#include "settings/scenario.h"
#include "text/text.h"

static bool names_a_suite(const arguments *given)
{
    return flag_text(given, "scenario") || flag_text(given, "log") || flag_text(given, "against");
}

static void add_cases(baseline *suite, const arguments *given, uint64_t seed, error *problem)
{
    static const given_flag usual[] = {{"against", "paper"},        {"scenario", "open-goal"},
                                       {"scenario", "moving-ball"}, {"scenario", "wall-ball"},
                                       {"scenario", "penalty"},     {"scenario", "keeper-saves"}};
    int trials = (int)flag_integer(given, "trials", 200, 1, 100000, problem);
    int seeds = (int)flag_integer(given, "seeds", 3, 1, 100, problem);
    int half = (int)flag_integer(given, "half", 1000, 1, 20000, problem);
    const given_flag *parts = names_a_suite(given) ? given->flags : usual;
    int count = names_a_suite(given) ? given->flag_count : COUNT_OF(usual);
    bool has[3] = {false};
    for (int i = 0; i < count; i++) {
        int kind = find_name(parts[i].name, (const char *[]){"against", "log", "scenario"}, 3, "",
                             &(error){0});
        int end = i + 1 < count ? parts[i + 1].words_before : given->count;
        int first = (int)greater(2, parts[i].words_before);
        if (kind < 0 && first < end)
            set_error(problem, "'%s' follows none of --against, --log and --scenario",
                      given->words[first]);
        const int sizes[] = {half, 0, trials};
        for (int word = first - 1; kind >= 0 && word < greater(end, first); word++)
            for (int k = 0; k < (kind == MATCH_CASE ? seeds : 1); k++)
                baseline_add(suite, (case_kind)kind,
                             word < first ? parts[i].value : given->words[word], seed + (uint64_t)k,
                             sizes[kind]);
        has[kind < 0 ? LOG_CASE : kind] = true;
    }
    if (!has[MATCH_CASE] && (flag_text(given, "seeds") || flag_text(given, "half")))
        set_error(problem, "--seeds and --half have no effect without --against");
    if (!has[DRILL_CASE] && flag_text(given, "trials"))
        set_error(problem, "--trials has no effect without --scenario");
}

/* A setting that could have no effect is refused, or users would think it had been tested. */
static void refuse_fixed_flags(const arguments *given, error *problem)
{
    static const char *const fixed[] = {"rules", "noise", "delay", "host-config",
                                        "seed",  "seeds", "half",  "trials"};
    for (int i = 0; i < (names_a_suite(given) ? 4 : COUNT_OF(fixed)) && !failed(problem); i++)
        if (flag_text(given, fixed[i]))
            set_error(problem,
                      "%s: --%s was fixed when this baseline was recorded; record a new file to "
                      "change it",
                      given->words[1], fixed[i]);
}

/* A baseline has one game, and a scenario with rules of its own would be played under those. */
static void check_scenarios(const baseline *suite, int first, error *problem)
{
    for (int i = first; i < suite->count && !failed(problem); i++) {
        scenario_set set = {0};
        if (suite->cases[i].kind == DRILL_CASE)
            scenario_set_load(&set, suite->cases[i].subject, &(error){0});
        for (const scenario *drill = set.items; drill < set.items + set.count; drill++)
            if (drill->has_rules && drill->rules != suite->game.rules)
                set_error(problem,
                          "%s has the rules %s, and this baseline has %s; record it in another "
                          "file, with --rules %s",
                          drill->name, rules_names[drill->rules], rules_names[suite->game.rules],
                          rules_names[drill->rules]);
        free(set.items);
    }
}

static void plan_suite(baseline *suite, const arguments *given, uint64_t seed, error *problem)
{
    const char *path = given->words[1];
    bool exists = examine_path(path, &(path_facts){0});
    if (given->count > 2 && !names_a_suite(given))
        set_error(problem, "too many arguments, such as '%.80s'", given->words[2]);
    else if (!flag_text(given, "update") && (names_a_suite(given) || !exists))
        set_error(problem, "%s: %s; --update records one", path,
                  exists ? "it already has a suite" : "no such baseline");
    /* Even a file that is about to be replaced is read, in case it is something else. */
    else if (exists && baseline_read(suite, path, problem))
        refuse_fixed_flags(given, problem);
    if (!failed(problem) && failed(&suite->outdated) && !flag_text(given, "update"))
        set_error(problem,
                  "%s: %s. A difference would say nothing about the team; record it again with "
                  "--update, from a build that you trust",
                  path, suite->outdated.text);
    int stored = suite->count;
    if (!failed(problem) && (!exists || names_a_suite(given)))
        add_cases(suite, given, seed, problem);
    check_scenarios(suite, stored, problem);
}

static void note_inputs(const baseline *suite)
{
    for (int i = 0; i < suite->count; i++) {
        scenario_set set = {0};
        note_team_files(suite->cases[i].subject);
        if (suite->cases[i].kind == DRILL_CASE)
            scenario_set_load(&set, suite->cases[i].subject, &(error){0});
        for (int k = 0; k < set.count; k++)
            note_team_files(set.items[k].opponent);
        free(set.items);
    }
}

static void save_failure(const suite_case *item, const case_run *result, const char *name,
                         const char *path, error *problem)
{
    page replay = {.title = name};
    page_add(&replay, &result->replay,
             (caption){.cycle = result->cycle,
                       .selects = result->robot != SS_NO_ROBOT,
                       .robot = result->robot,
                       .recording = item->kind == LOG_CASE ? item->subject : NULL});
    page_save(&replay, path, PAGE_FILE, problem);
    page_free(&replay);
}

/* Runs a case, and gives what to report of it. */
static json_t *check_case(baseline *suite, int index, const team_spec *team,
                          const match_settings *settings, const arguments *given, shortfall *gap,
                          error *problem)
{
    char *name = case_name(&suite->cases[index]);
    char *replay = format_text("%s.case%d.html", given->words[1], index + 1);
    case_run result;
    bool ran = run_case(&suite->cases[index], team, settings, &result, problem) && !interrupted();
    if (failed(problem))
        set_error(problem, "%s: case %d: %s", given->words[1], index + 1, problem->text);
    bool fails = ran && failed(&result.failure) && (result.faulted || !flag_text(given, "update"));
    if (fails)
        save_failure(&suite->cases[index], &result, name, replay, problem);
    gap->missing += ran && result.faulted;
    if (result.faulted && !failed(&gap->why))
        gap->why = result.failure;
    json_t *outcome = json_pack("{so so* so*}", "name", json_text(name), "failure",
                                fails ? json_text(result.failure.text) : NULL, "replay",
                                fails ? json_text(replay) : NULL);
    clip_free(&result.replay);
    free(replay);
    free(name);
    return outcome;
}

static void print_case(const json_t *outcome)
{
    const char *failure = json_string_value(json_object_get(outcome, "failure"));
    printf("%-8s%s\n", failure ? "FAILED" : "ok",
           json_string_value(json_object_get(outcome, "name")));
    if (failure)
        printf("        %s\n        replay: %s\n", failure,
               json_string_value(json_object_get(outcome, "replay")));
}

/* Gives the number of failures. */
static int check_suite(baseline *suite, const team_spec *team, match_settings settings,
                       const arguments *given, output *junit, error *problem)
{
    settings.game = suite->game;
    json_t *outcomes = json_array();
    int failures = 0;
    shortfall gap = {0, suite->count, "cases"};
    double started = seconds_now();
    for (int i = 0; i < suite->count && !failed(problem) && !interrupted(); i++) {
        json_t *outcome = check_case(suite, i, team, &settings, given, &gap, problem);
        show_progress(i + 1 < suite->count ? "cases" : NULL, i + 1, i + 1, suite->count, started);
        failures += json_object_get(outcome, "failure") != NULL;
        json_array_append_new(outcomes, outcome);
    }
    if (!failed(problem) && !interrupted()) {
        bool as_json = flag_text(given, "json") != NULL;
        begin_result(&gap, as_json ? with_game(json_pack("{si sb sO}", "version", 1, "passed",
                                                         failures == 0, "cases", outcomes),
                                               &suite->game)
                                   : NULL);
        for (size_t i = 0; i < json_array_size(outcomes) && !as_json; i++)
            print_case(json_array_get(outcomes, i));
        if (!as_json)
            printf("%d of %d cases passed, with %s.\n", suite->count - failures, suite->count,
                   describe_game(&suite->game).text);
        if (junit->file) {
            write_junit(junit->file, outcomes, failures);
            output_commit(junit, problem);
        }
    }
    json_decref(outcomes);
    return failures;
}

static int run(const arguments *given, error *problem)
{
    match_settings settings = flag_match_settings(given, problem);
    const char *junit_path = flag_output(given, "junit", problem);
    team_spec *team = parse_teams(given->words, 1, problem);
    baseline suite = {.game = settings.game};
    output junit = {0};
    output updated = {0};
    catch_interrupts();
    if (!failed(problem))
        plan_suite(&suite, given, settings.game.seed, problem);
    note_inputs(&suite);
    if (!failed(problem) && junit_path)
        output_open(&junit, junit_path, "a JUnit report", problem);
    if (!failed(problem) && flag_text(given, "update"))
        output_open(&updated, given->words[1], NULL, problem);
    int failures = check_suite(&suite, team, settings, given, &junit, problem);
    if (updated.file && failures == 0 && !failed(problem) && !interrupted())
        baseline_save(&suite, &updated, problem);
    output_discard(&updated);
    output_discard(&junit);
    baseline_free(&suite);
    free_teams(team, 1);
    return failures ? EXIT_NEGATIVE : EXIT_SUCCESS;
}

const command regress_command = {
    "regress",
    "MODULE BASELINE.json",
    "Check that a module still behaves as it did",
    "In matches and logs every wheel speed must be within 0.01; in drills the success rate must\n"
    "not fall. The baseline remembers its suite, which by default is three short matches\n"
    "against paper and five drills. The exit status is 1 if a case fails.",
    2,
    UNLIMITED,
    run,
    {{"update", NULL, "record the baseline, or accept the present behaviour into it"},
     {"against", "TEAM...", "with --update: add matches against these teams"},
     {"scenario", "SCENARIO...", "with --update: add these drills"},
     {"log", "FILE.rlg...", "with --update: add these logs"},
     {"seeds", "N", "matches against each team (default 3)"},
     {"half", "CYCLES", "length of their halves (default 1000)"},
     {"trials", "N", "starts of each drill (default 200)"},
     {"junit", "FILE.xml", "write the outcome for a CI server"},
     FORCE_FLAG,
     SEED_FLAG,
     RULES_FLAG,
     NOISE_FLAG,
     DELAY_FLAG,
     CONFIG_FLAG,
     HOSTING_FLAGS,
     JSON_FLAG},
};
