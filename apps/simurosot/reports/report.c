#include "reports/report.h"

#include <stdarg.h>
#include <string.h>

#include "cli/cli.h"
#include "text/text.h"

void extend(phrase *words, const char *format, ...)
{
    size_t used = strlen(words->text);
    va_list values;
    va_start(values, format);
    vsnprintf(words->text + used, sizeof words->text - used, format, values);
    va_end(values);
}

void add_item(json_t *object, const char *list, json_t *item)
{
    if (!json_object_get(object, list))
        json_object_set_new(object, list, json_array());
    json_array_append_new(json_object_get(object, list), item);
}

const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

double number_at(const json_t *object, const char *key)
{
    const json_t *number = json_object_get(object, key);
    return json_is_number(number) ? json_number_value(number) : NAN;
}

json_t *json_interval(estimate range)
{
    return json_pack("[oo]", json_measure(range.low), json_measure(range.high));
}

void print_json(json_t *value)
{
    json_dumpf(value, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
    putchar('\n');
    json_decref(value);
}

phrase shortfall_phrase(const shortfall *gap)
{
    phrase words = {""};
    if (gap->missing > 0)
        extend(&words, "%ld of %ld %s %s missing: %s", gap->missing, gap->wanted, gap->units,
               gap->missing == 1 ? "is" : "are", plain(gap->why.text).text);
    return words;
}

int begin_result(const shortfall *gap, json_t *json)
{
    phrase words = shortfall_phrase(gap);
    if (json) {
        json_t *whole =
            json_pack("{so* sI}", "incomplete", *words.text ? json_text(words.text) : NULL,
                      "missing", (json_int_t)gap->missing);
        json_object_update_new(whole, json);
        print_json(whole);
    } else if (*words.text) {
        puts(words.text);
    }
    return gap->missing > 0 ? EXIT_NEGATIVE : EXIT_SUCCESS;
}
