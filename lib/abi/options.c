/* An options file that was built into a module. A module may need nothing but libc, and the host
 * may have set a locale with a decimal comma, so the text is read here by hand. */
#include <stdlib.h>
#include <string.h>

#include <simurosot/module.h>

#include "abi/link.h"
#include "abi/retired.h"

#define BLANKS " \t\"'"
#define LINE_ENDS "#;\r\n"

/* As exact as strtod for up to 15 digits, because both parts are exact before the last operation.
 */
static bool read_number(const char *at, const char *end, double *value)
{
    double sign = *at == '-' ? -1 : 1;
    double digits = 0;
    int exponent = 0;
    int count = 0;
    bool after_point = false;
    for (at += *at == '-' || *at == '+'; (*at >= '0' && *at <= '9') || (*at == '.' && !after_point);
         at++) {
        after_point |= *at == '.';
        if (*at != '.') {
            digits = 10 * digits + (*at - '0');
            exponent -= after_point;
            count++;
        }
    }
    if (*at == 'e' || *at == 'E') {
        char *rest;
        exponent += (int)ss_clamp((double)strtol(at + 1, &rest, 10), -400, 400);
        at = rest;
    }
    double scale = 1;
    for (int i = abs(exponent); i > 0; i--)
        scale *= 10;
    *value = sign * (exponent < 0 ? digits / scale : digits * scale);
    return count > 0 && at + strspn(at, BLANKS) >= end;
}

static ss_parameter *find_row(ss_detail_tuned_team *tuned, const char *name)
{
    for (int i = 0; i < tuned->team.parameter_count; i++)
        if (strcmp(tuned->parameters[i].name, name) == 0)
            return &tuned->parameters[i];
    return NULL;
}

/* Sets `unused` for a retired name. */
static bool apply_line(ss_detail_tuned_team *tuned, const char *line, const char *end, bool *unused)
{
    size_t length = strcspn(line, BLANKS "=:" LINE_ENDS);
    const char *sign = line + length + strspn(line + length, BLANKS);
    char name[32] = "";
    double value;
    if (line >= end || *line == '[')
        return true;
    if ((*sign != '=' && *sign != ':') || length >= sizeof name ||
        !read_number(sign + 1 + strspn(sign + 1, BLANKS), end, &value))
        return false;
    for (size_t i = 0; i < length; i++)
        name[i] = (char)(line[i] >= 'A' && line[i] <= 'Z' ? line[i] - 'A' + 'a' : line[i]);
    ss_parameter *row = find_row(tuned, name);
    if (!row) {
        *unused |= ss_is_retired_option(name);
        return ss_is_retired_option(name) || (strcmp(name, "version") == 0 && value == 1);
    }
    bool whole = row->unit && strcmp(row->unit, "choice") == 0;
    bool valid = value >= row->low && value <= row->high && (!whole || value == floor(value));
    row->value = valid ? value : row->value;
    return valid;
}

const ss_team *ss_detail_with_options(ss_detail_tuned_team *room, const ss_team *team,
                                      const char *text)
{
    if (room->team.version)
        return &room->team;
    ss_team *tuned = &room->team;
    *tuned = *team;
    tuned->parameters = room->parameters;
    tuned->parameter_count = (int)ss_clamp(team->parameter_count, 0, SS_MAX_PARAMETERS);
    for (int i = 0; i < tuned->parameter_count; i++)
        room->parameters[i] = team->parameters[i];
    bool unused = false;
    text += strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    while (*(text += strspn(text, " \t\r\n"))) {
        int length = (int)strcspn(text, LINE_ENDS);
        if (!apply_line(room, text, text + length, &unused) && !room->wrong_line[0])
            memcpy(room->wrong_line, text,
                   (size_t)ss_clamp(length, 0, sizeof room->wrong_line - 1));
        text += strcspn(text, "\r\n");
    }
    /* A module cannot print, so it tells our host of a wrong or unused line by one more row of its
     * table. */
    if (room->wrong_line[0] && tuned->parameter_count < SS_MAX_PARAMETERS)
        room->parameters[tuned->parameter_count++] =
            (ss_parameter){"", 0, 0, 0, WRONG_OPTION_UNIT, room->wrong_line};
    if (unused && tuned->parameter_count < SS_MAX_PARAMETERS)
        room->parameters[tuned->parameter_count++] = (ss_parameter){"", 0, 0, 0, "retired", ""};
    return tuned;
}
