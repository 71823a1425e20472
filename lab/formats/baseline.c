#include "formats/baseline.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/numeric.h"
#include "formats/game_settings.h"
#include "formats/names.h"
#include "os/files.h"

#define BASELINE_FORMAT "simurosot-baseline"

enum {
    BASELINE_VERSION = 1,
    LARGEST_BASELINE = 32 << 20,
    LARGEST_SIZE = 1000000
};

static const char *const kind_names[] = {"match", "log", "drill"};
static const char *const size_keys[] = {"half", NULL, "trials"};
static const char *const outcome_keys[] = {"wheels", "wheels", "successes"};

static void check_outcome(const suite_case *item, error *problem)
{
    const char *key = outcome_keys[item->kind];
    bool is_drill = item->kind == DRILL_CASE;
    if (json_array_size(item->outcome) == 0)
        set_error(problem, "'%s' must be a list that is not empty", key);
    for (size_t i = 0; i < json_array_size(item->outcome) && !failed(problem); i++) {
        const json_t *value = json_array_get(item->outcome, i);
        if (is_drill ? !json_is_boolean(value) : !json_is_number(value))
            set_error(problem, "value %zu of '%s' must be %s", i + 1, key,
                      is_drill ? "true or false" : "a number");
    }
}

static void read_case(baseline *suite, const json_t *stored, error *problem)
{
    suite_case item = {0};
    item.kind = (case_kind)stored_choice(stored, "kind", kind_names, COUNT_OF(kind_names), problem);
    item.subject = stored_path(stored, "subject", problem);
    item.seed = (uint64_t)stored_whole(stored, "seed", 0, LARGEST_SEED, problem);
    if (size_keys[item.kind])
        item.size = (int)stored_whole(stored, size_keys[item.kind], 1, LARGEST_SIZE, problem);
    item.as_match = json_is_true(json_object_get(stored, "as_match"));
    item.outcome = json_incref(json_object_get(stored, outcome_keys[item.kind]));
    if (!failed(problem))
        check_outcome(&item, problem);
    APPEND(suite->cases, suite->count, item);
    if (failed(problem))
        set_error(problem, "case %d: %s", suite->count, problem->text);
}

static bool read_suite(baseline *suite, const json_t *root, error *problem)
{
    if (!stored_format(root, BASELINE_FORMAT, BASELINE_VERSION, problem))
        return false;
    suite->game =
        ss_game_defaults((ss_rules)stored_choice(root, "rules", rules_names, RULE_SETS, problem));
    suite->game.noise = stored_truth(root, "noise", problem);
    stored_physics(root, &suite->game, problem);
    physics_is_current(root, &suite->outdated);
    const json_t *cases = json_object_get(root, "cases");
    for (size_t i = 0; i < json_array_size(cases) && !failed(problem); i++)
        read_case(suite, json_array_get(cases, i), problem);
    return !failed(problem) && (suite->count > 0 || FAIL(problem, "the baseline has no cases"));
}

bool baseline_read(baseline *suite, const char *path, error *problem)
{
    char *text = read_text(path, LARGEST_BASELINE, problem);
    if (!text)
        return false;
    json_error_t cause;
    json_t *root = json_loads(text, 0, &cause);
    free(text);
    if (!root)
        set_error(problem, "%s:%d: not a baseline: %s", path, cause.line, cause.text);
    else if (!read_suite(suite, root, problem))
        set_error(problem, "%s: %s", path, problem->text);
    json_decref(root);
    return !failed(problem);
}

void baseline_add(baseline *suite, case_kind kind, const char *subject, uint64_t seed, int size)
{
    for (suite_case *item = suite->cases; item && item < suite->cases + suite->count; item++) {
        if (item->kind == kind && item->seed == seed && strcmp(item->subject, subject) == 0) {
            json_decref(item->outcome);
            *item = (suite_case){kind, item->subject, seed, size, NULL, kind == LOG_CASE};
            return;
        }
    }
    suite_case fresh = {kind, format_text("%s", subject), seed, size, NULL, kind == LOG_CASE};
    APPEND(suite->cases, suite->count, fresh);
}

static json_t *json_case(const suite_case *item)
{
    json_t *stored =
        json_pack("{ss sI}", "kind", kind_names[item->kind], "seed", (json_int_t)item->seed);
    store_path(stored, "subject", item->subject);
    if (size_keys[item->kind])
        json_object_set_new(stored, size_keys[item->kind], json_integer(item->size));
    if (item->as_match)
        json_object_set_new(stored, "as_match", json_true());
    json_object_set(stored, outcome_keys[item->kind], item->outcome);
    return stored;
}

bool baseline_save(const baseline *suite, output *out, error *problem)
{
    json_t *cases = json_array();
    for (int i = 0; i < suite->count; i++)
        json_array_append_new(cases, json_case(&suite->cases[i]));
    json_t *root =
        json_pack("{ss si ss sb}", "format", BASELINE_FORMAT, "version", BASELINE_VERSION, "rules",
                  rules_names[suite->game.rules], "noise", suite->game.noise);
    json_object_set_new(with_physics(root, &suite->game), "cases", cases);
    if (json_dumpb(root, NULL, 0, JSON_COMPACT) > LARGEST_BASELINE)
        set_error(problem, "%s: the suite would pass the limit of %d MB; split it", out->path,
                  LARGEST_BASELINE >> 20);
    else
        json_dumpf(root, out->file, JSON_COMPACT);
    json_decref(root);
    return !failed(problem) && output_commit(out, problem);
}

void baseline_free(baseline *suite)
{
    for (int i = 0; i < suite->count; i++) {
        free(suite->cases[i].subject);
        json_decref(suite->cases[i].outcome);
    }
    free(suite->cases);
}

char *case_name(const suite_case *item)
{
    if (item->kind == MATCH_CASE)
        return format_text("match against %s, seed %" PRIu64, item->subject, item->seed);
    return format_text("%s %s", kind_names[item->kind], item->subject);
}
