#include "recordings/json_list.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "text/text.h"

/* Keeps a whole entry in the buffer, as far as the file has one. */
static void refill(json_list *list)
{
    size_t left = list->end - list->start;
    if (left >= LONGEST_JSON_ENTRY || feof(list->file) || ferror(list->file))
        return;
    memmove(list->text, list->text + list->start, left);
    list->start = 0;
    list->end = left + fread(list->text + left, 1, sizeof list->text - left - 1, list->file);
    list->text[list->end] = '\0';
}

static void advance(json_list *list, size_t bytes)
{
    for (size_t i = 0; i < bytes; i++)
        list->next_line += list->text[list->start++] == '\n';
    refill(list);
}

/* Whether this is the next character that is not a space. If so, it is passed. */
static bool take(json_list *list, char wanted)
{
    while (list->start < list->end && isspace((unsigned char)list->text[list->start]))
        advance(list, 1);
    if (list->start == list->end || list->text[list->start] != wanted)
        return false;
    advance(list, 1);
    return true;
}

static json_t *take_value(json_list *list, error *problem)
{
    size_t size = list->end - list->start;
    bool reaches_end = size < LONGEST_JSON_ENTRY;
    size = reaches_end ? size : LONGEST_JSON_ENTRY;
    json_error_t cause;
    json_t *value = json_loadb(list->text + list->start, size,
                               JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &cause);
    list->line = list->next_line;
    if (value)
        advance(list, (size_t)cause.position);
    else if ((size_t)cause.position < size)
        set_error(problem, "line %ld: %s", list->line + cause.line - 1, cause.text);
    else if (reaches_end)
        list->cut_short = true;
    else
        set_error(problem, "line %ld: one value is longer than 1 MB", list->line);
    return value;
}

bool json_list_open(json_list *list, FILE *file, const char *key, error *problem)
{
    list->file = file;
    list->next_line = 1;
    refill(list);
    advance(list, (size_t)(skip_bom(list->text) - list->text));
    if (!take(list, '{'))
        return FAIL(problem, "it does not start with { (it must be UTF-8 text)");
    for (bool more = !take(list, '}'); more; more = take(list, ',')) {
        json_t *name = take_value(list, problem);
        bool found = json_is_string(name) && strcasecmp(json_string_value(name), key) == 0;
        json_decref(name);
        if (!name || !take(list, ':'))
            break;
        if (found && take(list, '['))
            return true;
        json_t *other = take_value(list, problem);
        json_decref(other);
        if (failed(problem))
            break;
    }
    return !failed(problem) && FAIL(problem, "it has no list '%s'", key);
}

json_t *json_list_next(json_list *list, error *problem)
{
    list->ended = list->ended || take(list, ']');
    if (list->ended)
        return NULL;
    json_t *entry = NULL;
    if (list->count == 0 || take(list, ',') || list->start == list->end) {
        take(list, ' '); /* To the line on which the entry begins. */
        entry = take_value(list, problem);
    } else {
        set_error(problem, "line %ld: a comma is missing after entry %ld", list->next_line,
                  list->count);
    }
    list->count += entry != NULL;
    list->ended = !entry;
    return entry;
}
