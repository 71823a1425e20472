#include "settings/json_fields.h"

#include <inttypes.h>
#include <string.h>

#include "core/numeric.h"
#include "text/hash.h"
#include "text/text.h"

static void refuse(const json_t *object, const char *key, const char *wanted, error *problem)
{
    if (failed(problem))
        return;
    if (json_object_get(object, key))
        set_error(problem, "'%s' must be %s", key, wanted);
    else
        set_error(problem, "'%s' is missing", key);
}

const json_t *field_in_any_case(const json_t *object, const char *key)
{
    const char *name;
    json_t *value;
    json_object_foreach((json_t *)object, name, value)
    {
        if (same_text(name, key))
            return value;
    }
    return NULL;
}

int64_t stored_whole(const json_t *object, const char *key, int64_t low, int64_t high,
                     error *problem)
{
    const json_t *field = json_object_get(object, key);
    double value = json_number_value(field);
    if (json_is_number(field) && value == floor(value) && value >= (double)low &&
        value <= (double)high)
        return (int64_t)value;
    char wanted[80];
    snprintf(wanted, sizeof wanted, "a whole number from %" PRId64 " to %" PRId64 "%s", low, high,
             json_is_string(field) ? ", without quotes" : "");
    refuse(object, key, wanted, problem);
    return low;
}

const char *stored_text(const json_t *object, const char *key, error *problem)
{
    const char *text = json_string_value(json_object_get(object, key));
    if (!text)
        refuse(object, key, "a text", problem);
    return text ? text : "";
}

bool stored_truth(const json_t *object, const char *key, error *problem)
{
    if (!json_is_boolean(json_object_get(object, key)))
        refuse(object, key, "true or false", problem);
    return json_is_true(json_object_get(object, key));
}

int stored_choice(const json_t *object, const char *key, const char *const *names, int count,
                  error *problem)
{
    const char *text = stored_text(object, key, problem);
    int index = failed(problem) ? 0 : find_name(text, names, count, key, problem);
    return index < 0 ? 0 : index;
}

bool stored_format(const json_t *object, const char *format, int newest, error *problem)
{
    const char *found = json_string_value(json_object_get(object, "format"));
    if (!found || strcmp(found, format) != 0)
        return FAIL(problem, "not a %s file", format);
    int64_t version = stored_whole(object, "version", 1, INT32_MAX, problem);
    return !failed(problem) && check_version(version, newest, problem);
}

void store_path(json_t *object, const char *key, const char *path)
{
    json_object_set_new(object, key, json_text(path));
    if (strcmp(plain(path).text, path) == 0)
        return;
    json_t *bytes = json_array();
    for (const char *at = path; *at; at++)
        json_array_append_new(bytes, json_integer((unsigned char)*at));
    SCOPED_TEXT bytes_key = format_text("%s_bytes", key);
    json_object_set_new(object, bytes_key, bytes);
}

char *stored_path(const json_t *object, const char *key, error *problem)
{
    const char *text = stored_text(object, key, problem);
    SCOPED_TEXT bytes_key = format_text("%s_bytes", key);
    const json_t *bytes = json_object_get(object, bytes_key);
    SCOPED_TEXT path = allocate(json_array_size(bytes) + 1, 1);
    for (size_t i = 0; i < json_array_size(bytes); i++)
        path[i] = (char)(int)ss_clamp(json_number_value(json_array_get(bytes, i)), 0, 255);
    /* Whoever edits the file changes the text, which then counts. */
    return format_text("%s", strcmp(plain(path).text, text) == 0 ? path : text);
}

bool is_repeat(json_t **seen, uint64_t hash)
{
    *seen = *seen ? *seen : json_object();
    size_t before = json_object_size(*seen);
    json_object_set_new(*seen, show_hash(hash).text, json_true());
    return json_object_size(*seen) == before;
}

json_t *parse_json(const char *path, const char *text, size_t flags, error *problem)
{
    json_error_t cause;
    json_t *root = json_loads(text, flags, &cause);
    if (!root && json_error_code(&cause) == json_error_invalid_utf8)
        set_error(problem,
                  "%s:%d: this line is not UTF-8 but, perhaps, GBK; save the file as UTF-8", path,
                  cause.line);
    else if (!root)
        set_error(problem, "%s:%d: not a JSON file: %s", path, cause.line, cause.text);
    return root;
}

json_t *json_text(const char *text)
{
    return json_string(plain(text).text);
}

json_t *json_measure(double value)
{
    return finite_number(value) ? json_real(value) : json_null();
}
