#include "regression/baseline.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "core/numeric.h"
#include "os/files.h"
#include "settings/game_settings.h"
#include "settings/migrations.h"

#define BASELINE_FORMAT "simurosot-baseline"

enum {
    BASELINE_VERSION = 1,
    LARGEST_BASELINE = 32 << 20,
    LARGEST_SIZE = 1000000
};

static const char *const kind_names[] = {"match", "log", "drill"};
static const char *const size_keys[] = {"half", NULL, "trials"};
static const char *const outcome_keys[] = {"wheels", "wheels", "successes"};

/* As JSON values the lists would take 60 times their size, so each is made one text beforehand. */
static void quote_lists(char *text, const char *key)
{
    for (char *at = text; (at = strstr(at, key));) {
        at += strlen(key);
        at += strspn(at, ": \t\r\n");
        size_t length = *at == '[' ? 1 + strcspn(at + 1, "[]{}\"\\") : 0;
        if (length == 0 || at[length] != ']')
            continue;
        for (size_t i = 1; i < length; i++)
            at[i] = (char)(isspace((unsigned char)at[i]) ? ' ' : at[i]);
        at[0] = at[length] = '"';
    }
}

static void read_outcome(suite_case *item, const json_t *stored, error *problem)
{
    const char *key = outcome_keys[item->kind];
    const char *at = json_string_value(json_object_get(stored, key));
    bool is_drill = item->kind == DRILL_CASE;
    at = at ? at : "";
    if (!at[strspn(at, " ")])
        set_error(problem, "'%s' must be a list of %s that is not empty", key,
                  is_drill ? "true and false" : "numbers");
    for (char *end; !failed(problem) && *(at += strspn(at, " ")); at = end + (*end == ',')) {
        double value = strtod(at, &end);
        if (is_drill) {
            value = strncmp(at, "true", 4) == 0;
            end = (char *)at + (value > 0 ? 4 : 5 * (strncmp(at, "false", 5) == 0));
        }
        bool is_value = end > at;
        end += strspn(end, " ");
        if (!is_value || (*end && *end != ','))
            set_error(problem, "value %zu of '%s' must be %s", item->outcome.count + 1, key,
                      is_drill ? "true or false" : "a number");
        APPEND(item->outcome.values, item->outcome.count, (int16_t)lround(limit(value, INT16_MAX)));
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
    if (!failed(problem))
        read_outcome(&item, stored, problem);
    APPEND(suite->cases, suite->count, item);
    add_context(problem, "case %d", suite->count);
}

static bool read_suite(baseline *suite, const json_t *root, error *problem)
{
    if (!stored_format(root, BASELINE_FORMAT, BASELINE_VERSION, problem))
        return false;
    suite->game = stored_game(root, problem);
    physics_is_current(root, &suite->outdated);
    const json_t *cases = json_object_get(root, "cases");
    for (size_t i = 0; i < json_array_size(cases) && !failed(problem); i++)
        read_case(suite, json_array_get(cases, i), problem);
    return !failed(problem) && (suite->count > 0 || FAIL(problem, "the baseline has no cases"));
}

bool baseline_read(baseline *suite, const char *path, error *problem)
{
    SCOPED_TEXT text = read_text(path, LARGEST_BASELINE, problem);
    if (!text)
        return false;
    quote_lists(text, "\"wheels\"");
    quote_lists(text, "\"successes\"");
    suite->header = parse_json(path, text, 0, problem);
    migrate_header(suite->header);
    if (suite->header && !read_suite(suite, suite->header, problem))
        add_context(problem, "%s", path);
    json_object_del(suite->header, "cases");
    json_object_del(suite->header, "drive"); /* No game is played with it. */
    return !failed(problem);
}

void baseline_add(baseline *suite, case_kind kind, const char *subject, uint64_t seed, int size)
{
    for (suite_case *item = suite->cases; item && item < suite->cases + suite->count; item++) {
        if (item->kind == kind && item->seed == seed && strcmp(item->subject, subject) == 0) {
            free(item->outcome.values);
            *item = (suite_case){kind, item->subject, seed, size};
            return;
        }
    }
    APPEND(suite->cases, suite->count,
           ((suite_case){kind, format_text("%s", subject), seed, size}));
}

static void write_case(const suite_case *item, FILE *out)
{
    json_auto_t *stored =
        json_pack("{ss sI}", "kind", kind_names[item->kind], "seed", (json_int_t)item->seed);
    store_path(stored, "subject", item->subject);
    if (size_keys[item->kind])
        json_object_set_new(stored, size_keys[item->kind], json_integer(item->size));
    json_dumpf(stored, out, JSON_COMPACT | JSON_EMBED);
    fprintf(out, ",\"%s\":[", outcome_keys[item->kind]);
    for (size_t i = 0; i < item->outcome.count; i++) {
        fputs(i ? "," : "", out);
        if (item->kind == DRILL_CASE)
            fputs(item->outcome.values[i] ? "true" : "false", out);
        else
            fprintf(out, "%d", item->outcome.values[i]);
    }
}

bool baseline_save(const baseline *suite, output *out, error *problem)
{
    json_auto_t *root =
        json_pack("{ss si}", "format", BASELINE_FORMAT, "version", BASELINE_VERSION);
    json_object_update_missing(with_physics(root, &suite->game), suite->header);
    fputc('{', out->file);
    json_dumpf(root, out->file, JSON_COMPACT | JSON_EMBED);
    for (int i = 0; i < suite->count; i++) {
        fputs(i ? "]},{" : ",\"cases\":[{", out->file);
        write_case(&suite->cases[i], out->file);
    }
    fputs("]}]}", out->file);
    if (ftell(out->file) > LARGEST_BASELINE)
        return FAIL(problem, "%s: the suite would pass the limit of %d MB; split it", out->path,
                    LARGEST_BASELINE >> 20);
    return output_commit(out, problem);
}

void baseline_free(baseline *suite)
{
    for (int i = 0; i < suite->count; i++) {
        free(suite->cases[i].subject);
        free(suite->cases[i].outcome.values);
    }
    free(suite->cases);
    json_decref(suite->header);
}

char *case_name(const suite_case *item)
{
    if (item->kind == MATCH_CASE)
        return format_text("match against %s, seed %" PRIu64, item->subject, item->seed);
    return format_text("%s %s", kind_names[item->kind], item->subject);
}
