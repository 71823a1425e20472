#include "text/text.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/numeric.h"

const char *skip_bom(const char *text)
{
    return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? text + 3 : text;
}

bool same_text(const char *one, const char *other)
{
    return strcasecmp(one, other) == 0;
}

bool fits_any(bool fits(const char *, const char *), const char *text, const char *const *list)
{
    while (*list && !fits(text, *list))
        list++;
    return *list != NULL;
}

bool ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text);
    return length >= strlen(ending) && strcasecmp(text + length - strlen(ending), ending) == 0;
}

const char *after_prefix(const char *text, const char *prefix)
{
    return strncasecmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

void append_text(char **text, char *more)
{
    char *both = format_text("%s%s", *text, more);
    free(*text);
    free(more);
    *text = both;
}

bool parse_number(const char *text, double *value, error *problem)
{
    char *end;
    *value = strtod(text, &end);
    if (end != text && *end == '\0' && finite_number(*value))
        return true;
    if (*end == ',' && isdigit((unsigned char)end[1]))
        return FAIL(problem, "'%s' has a decimal comma; write a point, as in 1.5", text);
    return FAIL(problem, "'%s' is not a number", text);
}

bool parse_integer(const char *text, int64_t low, int64_t high, int64_t *value, error *problem)
{
    char *end;
    errno = 0;
    *value = strtoll(text, &end, 10);
    if (end != text && *end == '\0' && errno == 0 && *value >= low && *value <= high)
        return true;
    return FAIL(problem, "'%s' is not a whole number from %" PRId64 " to %" PRId64, text, low,
                high);
}

double number_within(const char *name, const char *text, double low, double high, bool whole,
                     error *problem)
{
    double value;
    error cause = {0};
    if (parse_number(text, &value, &cause) && value >= low && value <= high &&
        (!whole || value == floor(value)))
        return value;
    set_error(problem, "%s must be a %snumber from %.16g to %.16g, %s%s", name,
              whole ? "whole " : "", low, high, failed(&cause) ? "but " : "not ",
              failed(&cause) ? cause.text : text);
    return low;
}

bool check_version(int64_t version, int newest, error *problem)
{
    return version <= newest ||
           FAIL(problem, "version %d is newer than this program reads (%d); upgrade simurosot",
                (int)version, newest);
}

enum {
    LONGEST_COMPARED = 40
};

static int edit_distance(const char *a, const char *b)
{
    int length = (int)strnlen(b, LONGEST_COMPARED);
    int row[LONGEST_COMPARED + 1];
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (int i = 0; a[i] && i < LONGEST_COMPARED; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int best =
                diagonal + (tolower((unsigned char)a[i]) != tolower((unsigned char)b[j - 1]));
            int shorter = 1 + (row[j] < row[j - 1] ? row[j] : row[j - 1]);
            diagonal = row[j];
            row[j] = best < shorter ? best : shorter;
        }
    }
    return row[length];
}

int find_name(const char *name, const char *const *names, int count, const char *what,
              error *problem)
{
    const char *nearest = NULL;
    int least = 3;
    for (int i = 0; i < count; i++) {
        if (strcasecmp(name, names[i]) == 0)
            return i;
        int distance = edit_distance(name, names[i]);
        if (distance < least && distance < (int)strlen(name)) {
            least = distance;
            nearest = names[i];
        }
    }
    set_error(problem, "unknown %s '%.80s'.", what, name);
    if (nearest)
        set_error(problem, "%s Did you mean '%s'?", problem->text, nearest);
    set_error(problem, "%s %s", problem->text, count ? "Valid:" : "There are none.");
    for (int i = 0; i < count; i++)
        set_error(problem, "%s%s %s", problem->text, i ? "," : "", names[i]);
    return -1;
}

size_t utf8_size(char first)
{
    unsigned char byte = (unsigned char)first;
    return 1U + (byte >= 0xC0) + (byte >= 0xE0) + (byte >= 0xF0);
}

/* Jansson makes a string of valid UTF-8 only. */
static bool is_utf8(const char *bytes, size_t size)
{
    json_t *text = json_stringn(bytes, size);
    json_decref(text);
    return text != NULL;
}

plain_text plain(const char *text)
{
    plain_text result;
    size_t length = (size_t)snprintf(result.text, sizeof result.text, "%.2047s", text);
    for (size_t at = 0, size; at < length; at += size) {
        size = utf8_size(result.text[at]);
        if (result.text[at] & 0x80 && (size > length - at || !is_utf8(result.text + at, size))) {
            result.text[at] = '?';
            size = 1;
        }
    }
    for (unsigned char *at = (unsigned char *)result.text; *at; at++) {
        if (at[0] == 0xC2 && at[1] < 0xA0) /* The C1 controls, which terminals also obey. */
            at[0] = at[1] = '?';
        if (*at < ' ' || *at == 0x7F)
            *at = '?';
    }
    return result;
}

void write_markup(FILE *out, const char *text)
{
    plain_text safe = plain(text);
    for (const char *at = safe.text; *at; at++) {
        if (strchr("<>&\"'", *at))
            fprintf(out, "&#%d;", *at);
        else
            fputc(*at, out);
    }
}
