#include "recordings/json_list.h"

#include <ctype.h>
#include <strings.h>

#include "text/text.h"

#define LONGEST_ENTRY (1 << 20)

static int peek(json_list *list)
{
    if (list->start == list->end) {
        list->start = 0;
        list->end = fread(list->text, 1, sizeof list->text, list->file);
    }
    return list->start < list->end ? (unsigned char)list->text[list->start] : EOF;
}

/* Whether this is the next character that is not a space. If so, it is passed. */
static bool take(json_list *list, char wanted)
{
    while (isspace(peek(list)))
        list->next_line += list->text[list->start++] == '\n';
    bool found = peek(list) == wanted;
    list->start += found;
    return found;
}

/* One byte at a time, so that the parser never takes more than one past its value. */
static size_t feed_parser(void *buffer, size_t room, void *context)
{
    json_list *list = context;
    if (room == 0 || peek(list) == EOF || list->entry_size++ >= LONGEST_ENTRY)
        return 0;
    *(char *)buffer = list->text[list->start++];
    list->next_line += *(char *)buffer == '\n';
    return 1;
}

static json_t *take_value(json_list *list, error *problem)
{
    take(list, ' '); /* To the line on which it begins. */
    list->line = list->next_line;
    list->entry_size = 0;
    json_error_t cause;
    json_t *value =
        json_load_callback(feed_parser, list, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &cause);
    if (list->entry_size > LONGEST_ENTRY)
        set_error(problem, "line %ld: one value is longer than 1 MB", list->line);
    else if (value && (size_t)cause.position < list->entry_size && list->start > 0)
        list->next_line -= list->text[--list->start] == '\n';
    else if (!value && peek(list) == EOF)
        list->cut_short = true;
    else if (!value)
        set_error(problem, "line %ld: %s", list->next_line, cause.text);
    return value;
}

bool json_list_open(json_list *list, FILE *file, const char *key, error *problem)
{
    list->file = file;
    list->next_line = 1;
    peek(list);
    list->start = (size_t)(skip_bom(list->text) - list->text);
    if (!take(list, '{'))
        return FAIL(problem, "it does not start with { (it must be UTF-8 text)");
    for (bool more = !take(list, '}'); more; more = !failed(problem) && take(list, ',')) {
        json_t *name = take_value(list, problem);
        bool found = json_is_string(name) && strcasecmp(json_string_value(name), key) == 0;
        json_decref(name);
        if (!name || !take(list, ':'))
            break;
        if (found && take(list, '['))
            return true;
        json_decref(take_value(list, problem));
    }
    return !failed(problem) && FAIL(problem, "it has no list '%s'", key);
}

json_t *json_list_next(json_list *list, error *problem)
{
    if (take(list, ']'))
        return NULL;
    if (list->count > 0 && !take(list, ',') && peek(list) != EOF) {
        set_error(problem, "line %ld: a comma is missing after entry %ld", list->next_line,
                  list->count);
        return NULL;
    }
    list->count++;
    return take_value(list, problem);
}
