#include "commands/commands.h"
#include "regression/baseline.h"
#include "reports/page.h"
#include "settings/scenario.h"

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
    bool is_usual = !names_a_suite(given);
    const given_flag *parts = is_usual ? usual : given->flags;
    for (int i = 0; i < (is_usual ? COUNT_OF(usual) : given->flag_count); i++) {
        for (int k = 0; k < seeds && same_text(parts[i].name, "against"); k++)
            baseline_add(suite, MATCH_CASE, parts[i].value, seed + (uint64_t)k, half);
        if (same_text(parts[i].name, "log"))
            baseline_add(suite, LOG_CASE, parts[i].value, seed, 0);
        if (same_text(parts[i].name, "scenario"))
            baseline_add(suite, DRILL_CASE, parts[i].value, seed, trials);
    }
    if (!is_usual && !flag_text(given, "against") &&
        (flag_text(given, "seeds") || flag_text(given, "half")))
        set_error(problem, "--seeds and --half have no effect without --against");
    if (!is_usual && !flag_text(given, "scenario") && flag_text(given, "trials"))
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

/* Notes what a case will read. A baseline has one game, and a scenario with rules of its own would
 * be played under those, so a new one is refused. */
static void prepare_case(const suite_case *item, bool is_new, ss_rules rules, error *problem)
{
    SCOPED(scenario_set) set = {0};
    note_team_files(item->subject);
    if (item->kind == DRILL_CASE)
        scenario_set_load(&set, item->subject, &(error){0});
    for (const scenario *drill = set.items; drill < set.items + set.count; drill++) {
        note_team_files(drill->opponent);
        if (is_new && drill->has_rules && drill->rules != rules)
            set_error(problem,
                      "%s has the rules %s, and this baseline has %s; record it in another "
                      "file, with --rules %s",
                      drill->name, rules_names[drill->rules], rules_names[rules],
                      rules_names[drill->rules]);
    }
}

static bool plan_suite(baseline *suite, const arguments *given, uint64_t seed, error *problem)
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
    int stored = suite->count;
    if (!failed(problem) && (!exists || names_a_suite(given)))
        add_cases(suite, given, seed, problem);
    for (int i = 0; i < suite->count && !failed(problem); i++)
        prepare_case(&suite->cases[i], i >= stored, suite->game.rules, problem);
    return !failed(problem);
}

static void save_failure(const suite_case *item, const case_run *result, const char *name,
                         const char *path, error *problem)
{
    SCOPED(page) replay = {.title = name};
    page_add(&replay, &result->replay,
             (caption){.cycle = result->cycle,
                       .recording = item->kind == LOG_CASE ? item->subject : NULL});
    page_save(&replay, path, PAGE_FILE, problem);
}

/* Runs a case, and gives what to report of it. */
static json_t *check_case(baseline *suite, int index, const team_spec *team,
                          const match_settings *settings, const arguments *given, shortfall *gap,
                          error *problem)
{
    SCOPED_TEXT name = case_name(&suite->cases[index]);
    SCOPED_TEXT replay = format_text("%s.case%d.html", given->words[1], index + 1);
    case_run result;
    bool ran = run_case(&suite->cases[index], team, settings, &result, problem) && !interrupted();
    add_context(problem, "%s: case %d", given->words[1], index + 1);
    bool fails = ran && failed(&result.failure) && (result.faulted || !flag_text(given, "update"));
    if (fails)
        save_failure(&suite->cases[index], &result, name, replay, problem);
    gap->missing += ran && result.faulted;
    if (result.faulted && !failed(&gap->why))
        gap->why = result.failure;
    clip_free(&result.replay);
    return json_pack("{so so* so*}", "name", json_text(name), "failure",
                     fails ? json_text(result.failure.text) : NULL, "replay",
                     fails ? json_text(replay) : NULL);
}

static void print_case(const json_t *outcome)
{
    const char *failure = text_at(outcome, "failure");
    printf("%-8s%s\n", *failure ? "FAILED" : "ok", text_at(outcome, "name"));
    if (*failure)
        printf("        %s\n        replay: %s\n", failure, text_at(outcome, "replay"));
}

/* Gives the number of failures. */
static int check_suite(baseline *suite, const team_spec *team, match_settings settings,
                       const arguments *given, output *junit, error *problem)
{
    settings.game = suite->game;
    json_auto_t *outcomes = json_array();
    int failures = 0;
    shortfall gap = {0, suite->count, "cases"};
    double started = seconds_now();
    for (int i = 0; i < suite->count && !failed(problem) && !interrupted(); i++) {
        json_t *outcome = check_case(suite, i, team, &settings, given, &gap, problem);
        show_progress(i + 1 < suite->count ? "cases" : NULL, i + 1, i + 1, suite->count, started);
        failures += json_object_get(outcome, "failure") != NULL;
        json_array_append_new(outcomes, outcome);
    }
    if (failed(problem) || interrupted())
        return failures;
    if (flag_text(given, "json")) {
        json_t *result =
            json_pack("{si sb sO}", "version", 1, "passed", failures == 0, "cases", outcomes);
        begin_result(&gap, with_game(result, &suite->game));
    } else {
        begin_result(&gap, NULL);
        for (size_t i = 0; i < json_array_size(outcomes); i++)
            print_case(json_array_get(outcomes, i));
        printf("%d of %d cases passed, with %s.\n", suite->count - failures, suite->count,
               describe_game(&suite->game).text);
    }
    if (junit->file) {
        write_junit(junit->file, outcomes, failures);
        output_commit(junit, problem);
    }
    return failures;
}

static int run(const arguments *given, error *problem)
{
    match_settings settings = flag_match_settings(given, problem);
    const char *junit_path = flag_output(given, "junit", problem);
    SCOPED(roster) named = parse_teams(given->words, 1, problem);
    SCOPED(baseline) suite = {.game = settings.game};
    SCOPED_BY(output_discard, output) junit = {0};
    SCOPED_BY(output_discard, output) updated = {0};
    catch_interrupts();
    if (failed(problem) || !plan_suite(&suite, given, settings.game.seed, problem) ||
        (junit_path && !output_open(&junit, junit_path, "a JUnit report", problem)) ||
        (flag_text(given, "update") && !output_open(&updated, given->words[1], NULL, problem)))
        return EXIT_BAD_INPUT;
    int failures = check_suite(&suite, named.teams, settings, given, &junit, problem);
    if (updated.file && failures == 0 && !failed(problem) && !interrupted())
        baseline_save(&suite, &updated, problem);
    return failures ? EXIT_NEGATIVE : EXIT_SUCCESS;
}

const command regress_command = {
    "regress",
    "MODULE BASELINE.json",
    "Check that a module still behaves as it did",
    "In matches and logs every wheel speed must be within 0.01; in drills the success rate must\n"
    "not fall. The baseline remembers its suite, which by default is three short matches\n"
    "against paper and five drills. The exit status is 1 if a case fails.",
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
