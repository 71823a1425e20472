#include <stdlib.h>
#include <string.h>

#include "baseline.h"
#include "commands.h"
#include "lab/files.h"
#include "lab/system.h"
#include "lab/text.h"
#include "report.h"

#define BASELINE_FORMAT "simurosot-baseline"

enum {
    BASELINE_VERSION = 1,
    LARGEST_BASELINE = 32 << 20
};

static json_t *read_baseline(const char *path, error *problem)
{
    size_t size;
    char *text = read_file(path, LARGEST_BASELINE, &size, problem);
    if (!text)
        return NULL;
    json_error_t cause;
    json_t *root = json_loads(skip_bom(text), 0, &cause);
    free(text);
    const char *format = "";
    int version = 0;
    if (!root)
        set_error(problem, "%s:%d: not a baseline: %s", path, cause.line, cause.text);
    else if (json_unpack(root, "{ss si}", "format", &format, "version", &version) != 0 ||
             strcmp(format, BASELINE_FORMAT) != 0)
        set_error(problem, "%s: not a baseline", path);
    else if (version > BASELINE_VERSION)
        set_error(problem, "%s: its version is newer than this program reads; upgrade simurosot",
                  path);
    else if (json_array_size(json_object_get(root, "cases")) == 0)
        set_error(problem, "%s: the baseline has no cases", path);
    return root;
}

static void add_case(json_t *cases, const char *kind, const char *subject, uint64_t seed,
                     const char *size_key, int64_t size)
{
    json_t *entry = json_pack("{ss so sI}", "kind", kind, "subject", json_text(subject), "seed",
                              (json_int_t)seed);
    if (size_key)
        json_object_set_new(entry, size_key, json_integer(size));
    json_array_append_new(cases, entry);
}

static bool names_a_suite(const arguments *given)
{
    return flag_text(given, "scenario") || flag_text(given, "log") || flag_text(given, "against");
}

static json_t *plan_suite(const arguments *given, const match_settings *settings, error *problem)
{
    static const given_flag usual[] = {{"against", "paper"},        {"scenario", "open-goal"},
                                       {"scenario", "moving-ball"}, {"scenario", "wall-ball"},
                                       {"scenario", "penalty"},     {"scenario", "keeper-saves"}};
    int64_t trials = flag_integer(given, "trials", 200, 1, 100000, problem);
    int64_t seeds = flag_integer(given, "seeds", 3, 1, 100, problem);
    int64_t half = flag_integer(given, "half", 1000, 1, 20000, problem);
    const given_flag *parts = names_a_suite(given) ? given->flags : usual;
    json_t *cases = json_array();
    for (int i = 0; i < (names_a_suite(given) ? given->flag_count : COUNT_OF(usual)); i++) {
        if (strcmp(parts[i].name, "scenario") == 0)
            add_case(cases, "drill", parts[i].value, settings->seed, "trials", trials);
        if (strcmp(parts[i].name, "log") == 0)
            add_case(cases, "log", parts[i].value, settings->seed, NULL, 0);
        for (int k = 0; k < seeds && strcmp(parts[i].name, "against") == 0; k++)
            add_case(cases, "match", parts[i].value, settings->seed + (uint64_t)k, "half", half);
    }
    return json_pack("{ss si ss sb so}", "format", BASELINE_FORMAT, "version", BASELINE_VERSION,
                     "rules", rules_names[settings->rules], "noise", settings->noise, "cases",
                     cases);
}

static bool same_case(const json_t *one, const json_t *other)
{
    static const char *const keys[] = {"kind", "subject", "seed"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (!json_equal(json_object_get(one, keys[i]), json_object_get(other, keys[i])))
            return false;
    return true;
}

/* A setting that could have no effect is refused, or users would think it had been tested. */
static void extend_suite(json_t *baseline, const arguments *given, const match_settings *settings,
                         error *problem)
{
    static const char *const fixed[] = {"rules", "noise", "seed", "seeds", "half", "trials"};
    for (int i = 0; i < (names_a_suite(given) ? 2 : COUNT_OF(fixed)) && !failed(problem); i++)
        if (flag_text(given, fixed[i]))
            set_error(problem,
                      "%s: --%s was fixed when this baseline was recorded; record a new file to "
                      "change it",
                      given->words[1], fixed[i]);
    if (failed(problem) || !names_a_suite(given))
        return;
    json_t *cases = json_object_get(baseline, "cases");
    json_t *planned = plan_suite(given, settings, problem);
    const json_t *added = json_object_get(planned, "cases");
    for (size_t k = 0; k < json_array_size(added); k++) {
        for (size_t i = json_array_size(cases); i-- > 0;)
            if (same_case(json_array_get(cases, i), json_array_get(added, k)))
                json_array_remove(cases, i);
        json_array_append(cases, json_array_get(added, k));
    }
    json_decref(planned);
}

static void write_junit(FILE *out, const json_t *outcomes, int failures)
{
    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"simurosot regress\" "
            "tests=\"%d\" failures=\"%d\">\n",
            (int)json_array_size(outcomes), failures);
    for (size_t i = 0; i < json_array_size(outcomes); i++) {
        const json_t *outcome = json_array_get(outcomes, i);
        const char *failure = json_string_value(json_object_get(outcome, "failure"));
        fputs("  <testcase classname=\"regress\" name=\"", out);
        write_markup(out, json_string_value(json_object_get(outcome, "name")));
        fputs(failure ? "\"><failure message=\"" : "\"", out);
        write_markup(out, failure ? failure : "");
        fputs(failure ? "\"/></testcase>\n" : "/>\n", out);
    }
    fputs("</testsuite>\n", out);
}

/* Runs a case, puts the fresh one in its place, and gives the outcome. */
static json_t *check_case(json_t *cases, size_t index, const entrant *team,
                          const match_settings *settings, const arguments *given, error *problem)
{
    char *name = case_name(json_array_get(cases, index));
    char *replay = format_text("%s.case%d.html", given->words[1], (int)index + 1);
    case_run result;
    bool ran =
        run_case(json_array_get(cases, index), team, settings, &result, problem) && !interrupted();
    bool fails = ran && failed(&result.failure) && (result.faulted || !flag_text(given, "update"));
    if (fails)
        page_save(&result.film, replay, (const char *[]){team->label, name}, settings->rules,
                  result.cycle, problem);
    if (ran && !flag_text(given, "json")) {
        printf("%-8s%s\n", fails ? "FAILED" : "ok", plain(name).text);
        if (fails)
            printf("        %s\n        replay: %s\n", plain(result.failure.text).text,
                   plain(replay).text);
    }
    json_t *outcome = json_pack("{so so* so*}", "name", json_text(name), "failure",
                                fails ? json_text(result.failure.text) : NULL, "replay",
                                fails ? json_text(replay) : NULL);
    if (result.fresh)
        json_array_set(cases, index, result.fresh);
    case_run_free(&result);
    free(replay);
    free(name);
    return outcome;
}

static void save_baseline(const json_t *baseline, const char *path, error *problem)
{
    char *text = json_dumps(baseline, JSON_COMPACT);
    if (strlen(text) > LARGEST_BASELINE)
        set_error(problem, "%s: the suite would pass the limit of %d MB; split it", path,
                  LARGEST_BASELINE >> 20);
    else
        write_file(path, text, strlen(text), problem);
    free(text);
}

static int check_suite(json_t *baseline, const entrant *team, match_settings settings,
                       const arguments *given, error *problem)
{
    const char *rules = json_string_value(json_object_get(baseline, "rules"));
    settings.rules =
        rules && strcmp(rules, rules_names[SS_RULES_V5]) == 0 ? SS_RULES_V5 : SS_RULES_MIDDLE;
    settings.noise = json_is_true(json_object_get(baseline, "noise"));
    const char *junit_path = flag_output(given, "junit", problem);
    output junit = {0};
    if (junit_path && !failed(problem))
        output_open(&junit, junit_path, problem);

    json_t *cases = json_object_get(baseline, "cases");
    json_t *outcomes = json_array();
    int failures = 0;
    for (size_t i = 0; i < json_array_size(cases) && !failed(problem) && !interrupted(); i++) {
        json_t *outcome = check_case(cases, i, team, &settings, given, problem);
        failures += json_object_get(outcome, "failure") != NULL;
        json_array_append_new(outcomes, outcome);
    }
    if (!failed(problem) && !interrupted()) {
        if (flag_text(given, "json"))
            print_json(
                json_pack("{si sb sO}", "version", 1, "passed", failures == 0, "cases", outcomes));
        if (junit.file)
            write_junit(junit.file, outcomes, failures);
        if ((!junit.file || output_commit(&junit, problem)) && failures == 0 &&
            flag_text(given, "update"))
            save_baseline(baseline, given->words[1], problem);
    }
    output_discard(&junit);
    json_decref(outcomes);
    return failures ? EXIT_NEGATIVE : EXIT_SUCCESS;
}

static int run(const arguments *given, error *problem)
{
    const char *path = given->words[1];
    bool update = flag_text(given, "update") != NULL;
    match_settings settings = flag_match_settings(given, problem);
    entrant *team = parse_entrants(given->words, 1, problem);
    if (!failed(problem) && !update && (names_a_suite(given) || !is_file(path)))
        set_error(problem, "%s: %s; --update records one", path,
                  is_file(path) ? "it already has a suite" : "no such baseline");
    /* Even a file that is about to be replaced is read, in case it is something else. */
    json_t *baseline = is_file(path) && !failed(problem) ? read_baseline(path, problem) : NULL;
    if (!failed(problem) && baseline)
        extend_suite(baseline, given, &settings, problem);
    else if (!failed(problem))
        baseline = plan_suite(given, &settings, problem);
    catch_interrupts();
    int status =
        failed(problem) ? EXIT_BAD_INPUT : check_suite(baseline, team, settings, given, problem);
    json_decref(baseline);
    free_entrants(team, 1);
    return status;
}

const command regress_command = {
    "regress",
    "MODULE BASELINE.json",
    "Check that a module still behaves as it did",
    "In matches and logs every wheel speed must be the same; in drills the success rate must\n"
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
     SEED_FLAG,
     RULES_FLAG,
     NOISE_FLAG,
     HOSTING_FLAGS,
     JSON_FLAG},
};
