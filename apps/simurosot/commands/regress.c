#include <stdlib.h>
#include <string.h>

#include "cli/roster.h"
#include "commands/commands.h"
#include "experiments/case_run.h"
#include "formats/scenario.h"
#include "os/files.h"
#include "os/system.h"
#include "os/text.h"
#include "reports/junit.h"
#include "reports/page.h"
#include "reports/report.h"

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
    for (int i = 0; i < (names_a_suite(given) ? given->flag_count : COUNT_OF(usual)); i++) {
        if (strcmp(parts[i].name, "scenario") == 0)
            baseline_add(suite, DRILL_CASE, parts[i].value, seed, trials);
        if (strcmp(parts[i].name, "log") == 0)
            baseline_add(suite, LOG_CASE, parts[i].value, seed, 0);
        for (int k = 0; k < seeds && strcmp(parts[i].name, "against") == 0; k++)
            baseline_add(suite, MATCH_CASE, parts[i].value, seed + (uint64_t)k, half);
    }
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

static void plan_suite(baseline *suite, const arguments *given, uint64_t seed, error *problem)
{
    const char *path = given->words[1];
    bool exists = examine_path(path, &(path_facts){0});
    if (!flag_text(given, "update") && (names_a_suite(given) || !exists))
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
    if (!failed(problem) && (!exists || names_a_suite(given)))
        add_cases(suite, given, seed, problem);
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
    page_save(&replay, path, problem);
    page_free(&replay);
}

/* Runs a case, and gives what to report of it. */
static json_t *check_case(baseline *suite, int index, const team_spec *team,
                          const match_settings *settings, const arguments *given, error *problem)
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
    if (ran && !flag_text(given, "json")) {
        printf("%-8s%s\n", fails ? "FAILED" : "ok", plain(name).text);
        if (fails)
            printf("        %s\n        replay: %s\n", plain(result.failure.text).text,
                   plain(replay).text);
    }
    json_t *outcome = json_pack("{so so* so*}", "name", json_text(name), "failure",
                                fails ? json_text(result.failure.text) : NULL, "replay",
                                fails ? json_text(replay) : NULL);
    clip_free(&result.replay);
    free(replay);
    free(name);
    return outcome;
}

/* Gives the number of failures. */
static int check_suite(baseline *suite, const team_spec *team, match_settings settings,
                       const arguments *given, output *junit, error *problem)
{
    settings.game = suite->game;
    json_t *outcomes = json_array();
    int failures = 0;
    for (int i = 0; i < suite->count && !failed(problem) && !interrupted(); i++) {
        json_t *outcome = check_case(suite, i, team, &settings, given, problem);
        failures += json_object_get(outcome, "failure") != NULL;
        json_array_append_new(outcomes, outcome);
    }
    if (!failed(problem) && !interrupted()) {
        if (flag_text(given, "json"))
            print_json(
                json_pack("{si sb sO}", "version", 1, "passed", failures == 0, "cases", outcomes));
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
        output_open(&junit, junit_path, &junit_file, problem);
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
    2,
    run,
    {{"update", NULL, "record the baseline, or accept the present behaviour into it"},
     {"against", "TEAM", "with --update: add matches against this team; may be repeated"},
     {"scenario", "SCENARIO", "with --update: add this drill; may be repeated"},
     {"log", "FILE.rlg", "with --update: add this log; may be repeated"},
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
