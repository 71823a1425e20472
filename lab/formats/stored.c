#include "formats/stored.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "core/numeric.h"
#include "os/text.h"

static void refuse(const json_t *object, const char *key, const char *wanted, error *problem)
{
    if (failed(problem))
        return;
    if (json_object_get(object, key))
        set_error(problem, "'%s' must be %s", key, wanted);
    else
        set_error(problem, "'%s' is missing", key);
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

json_t *json_text(const char *text)
{
    return json_string(plain(text).text);
}

json_t *json_measure(double value)
{
    return finite_number(value) ? json_real(value) : json_null();
}
