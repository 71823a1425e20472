#include "lab/ini_file.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

#include "lab/files.h"
#include "lab/text.h"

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
    if (snprintf(buffer, (size_t)size, "%.*s\n", length, start) < size)
        return buffer;
    set_error(state->problem, "longer than %d characters", size - 2);
    return NULL;
}

static int handle(void *user, const char *section, const char *key, const char *value)
{
    parse *state = user;
    return state->visit(&(ini_entry){section, key, value, state->line}, state->context,
                        state->problem);
}

bool read_ini(const char *path, ini_visitor *visit, void *context, error *problem)
{
    size_t size;
    char *text = read_file(path, LARGEST_INI, &size, problem);
    if (!text)
        return false;
    if (strlen(text) != size) {
        free(text);
        return FAIL(problem, "%s: not an INI file in UTF-8 (it holds zero bytes, as UTF-16 does)",
                    path);
    }
    parse state = {skip_bom(text), 0, visit, context, problem};
    int bad_line = ini_parse_stream(next_line, &state, handle, &state);
    free(text);
    if (bad_line > 0 && (bad_line < state.line || !failed(problem)))
        return FAIL(problem, "%s:%d: expected 'name = value', a [section] or a # comment", path,
                    bad_line);
    return !failed(problem) || FAIL(problem, "%s:%d: %s", path, state.line, problem->text);
}

bool check_version(const char *text, int newest, error *problem)
{
    int64_t version;
    if (!parse_integer(text, 1, INT32_MAX, &version, problem))
        return FAIL(problem, "version: %s", problem->text);
    return version <= newest ||
           FAIL(problem, "version %d is newer than this program reads (%d); upgrade simurosot",
                (int)version, newest);
}
