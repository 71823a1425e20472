#include "settings/ini_file.h"

#include <ini.h>
#include <string.h>

#include "core/numeric.h"
#include "os/files.h"
#include "text/text.h"

enum {
    LARGEST_INI = 1 << 20
};

typedef struct parse {
    const char *rest;
    int line;
    ini_visitor *visit;
    void *context;
    error *problem;
} parse;

/* Text copied from a page, or typed with a Chinese input method, has these for spaces. */
static void narrow_spaces(char *text)
{
    static const char *const wide[] = {"\xC2\xA0", "\xE3\x80\x80"};
    for (char *at = text; *at; at++)
        for (int i = 0; i < COUNT_OF(wide); i++)
            if (strncmp(at, wide[i], strlen(wide[i])) == 0)
                memset(at, ' ', strlen(wide[i]));
}

/* inih tells of a section only with its first key, and one may have none. */
static void announce_section(const parse *state, const char *line)
{
    SCOPED_TEXT name = format_text("%.*s", (int)strcspn(line + 1, "]"), line + 1);
    state->visit(&(ini_entry){name, NULL, NULL, state->line}, state->context, state->problem);
}

/* Feeds inih a line without indentation, which it would take for a continued value, and without
 * comment, which may be longer than its buffer. */
static char *next_line(char *buffer, int size, void *stream)
{
    parse *state = stream;
    if (!*state->rest || failed(state->problem))
        return NULL;
    state->line++;
    const char *start = state->rest + strspn(state->rest, " \t");
    int length = (int)strcspn(start, "#;\r\n");
    const char *end = start + strcspn(start, "\r\n");
    state->rest = end + (end[0] == '\r' && end[1] == '\n') + (end[0] != '\0');
    if (snprintf(buffer, (size_t)size, "%.*s\n", length, start) >= size)
        set_error(state->problem, "longer than %d characters", size - 2);
    else if (buffer[0] == '[' && strchr(buffer, ']'))
        announce_section(state, buffer);
    return failed(state->problem) ? NULL : buffer;
}

static int handle(void *user, const char *section, const char *key, const char *value)
{
    parse *state = user;
    int length = (int)strlen(value);
    int quoted = length >= 2 && strchr("\"'", value[0]) && value[length - 1] == value[0];
    SCOPED_TEXT bare = format_text("%.*s", length - 2 * quoted, value + quoted);
    ini_entry entry = {section, key, bare, state->line, &(known_keys){0}};
    return state->visit(&entry, state->context, state->problem);
}

bool read_ini(const char *path, ini_visitor *visit, void *context, error *problem)
{
    SCOPED_TEXT text = read_text(path, LARGEST_INI, problem);
    if (!text)
        return false;
    narrow_spaces(text);
    parse state = {text, 0, visit, context, problem};
    int bad_line = ini_parse_stream(next_line, &state, handle, &state);
    if (bad_line > 0 && (bad_line < state.line || !failed(problem)))
        return FAIL(problem, "%s:%d: expected 'name = value', a [section] or a # comment", path,
                    bad_line);
    return add_context(problem, "%s:%d", path, state.line);
}

bool is_key(const ini_entry *entry, const char *name)
{
    if (entry->key && entry->known->count < COUNT_OF(entry->known->names))
        entry->known->names[entry->known->count++] = name;
    return entry->key && same_text(entry->key, name);
}

bool refuse_key(const ini_entry *entry, error *problem)
{
    return !entry->key ||
           find_name(entry->key, entry->known->names, entry->known->count, "key", problem) >= 0;
}

double ini_number(const ini_entry *entry, double low, double high, error *problem)
{
    return number_within(entry->key, entry->value, low, high, false, problem);
}

int ini_whole(const ini_entry *entry, int low, int high, error *problem)
{
    return (int)number_within(entry->key, entry->value, low, high, true, problem);
}

int ini_choice(const ini_entry *entry, const char *const *names, int count, error *problem)
{
    return (int)greater(0, find_name(entry->value, names, count, entry->key, problem));
}

bool ini_truth(const ini_entry *entry, error *problem)
{
    return find_name(entry->value, (const char *[]){"yes", "no"}, 2, "answer", problem) == 0;
}

bool check_ini_version(const char *text, int newest, error *problem)
{
    double version = number_within("version", text, 1, INT32_MAX, true, problem);
    return !failed(problem) && check_version((int64_t)version, newest, problem);
}
