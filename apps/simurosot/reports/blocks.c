#include "reports/blocks.h"

#include <stdarg.h>

#include "settings/json_fields.h"

json_t *json_format(const char *format, ...)
{
    char text[2048];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    return json_text(text);
}

json_t *add_block(page *report, const char *title, json_t *line)
{
    json_t *block = json_pack("{ss* s[o*]}", "title", title, "lines", line);
    report->report = report->report ? report->report : json_array();
    json_array_append_new(report->report, block);
    return block;
}

void add_item(json_t *object, const char *list, json_t *item)
{
    if (!json_object_get(object, list))
        json_object_set_new(object, list, json_array());
    json_array_append_new(json_object_get(object, list), item);
}

json_t *json_cell(json_t *text, const char *href, const char *tone)
{
    return json_pack("{so ss* ss*}", "text", text, "href", href, "tone", tone);
}
