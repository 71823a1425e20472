/* The options after a team's name, and the values that they give its parameters. */
#include <ctype.h>
#include <string.h>

#include "abi/link.h"
#include "abi/retired.h"
#include "os/files.h"
#include "players/team_parts.h"
#include "settings/ini_file.h"
#include "text/hash.h"
#include "text/text.h"

enum {
    MOST_OPTIONS = 1024
};

bool set_network(team_spec *team, const char *path, error *problem)
{
    free(team->network_path);
    team->network_path = format_text("%s", path);
    note_input(path);
    return *path || FAIL(problem, "network needs the name of a file");
}

bool team_spec_add_option(team_spec *team, const char *name, const char *value, const char *origin,
                          error *problem)
{
    if (team->option_count == MOST_OPTIONS)
        return FAIL(problem, "more than %d options", MOST_OPTIONS);
    if (same_text(name, NETWORK_OPTION))
        return set_network(team, value, problem);
    team->fingerprint = hash_bytes(team->fingerprint, name, strlen(name));
    team->fingerprint = hash_bytes(team->fingerprint, value, strlen(value));
    if (IS_ANY(name, "color", "colour")) {
        const char *const names[] = {[YELLOW] = colour_name(YELLOW), [BLUE] = colour_name(BLUE)};
        team->colour = find_name(value, names, 2, "colour", problem);
        team->colour_is_given = true;
        return team->colour >= 0;
    }
    team_option option = {format_text("%s", name), format_text("%s", value),
                          format_text("%s", origin), origin != team->label};
    for (char *at = option.name; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    APPEND(team->options, team->option_count, option);
    return true;
}

typedef struct option_file {
    team_spec *team;
    const char *path;
} option_file;

static bool add_entry(const ini_entry *entry, void *context, error *problem)
{
    const option_file *file = context;
    if (!entry->key)
        return true;
    if (same_text(entry->key, "version"))
        return check_ini_version(entry->value, OPTIONS_VERSION, problem);
    SCOPED_TEXT origin = format_text("%s:%d", file->path, entry->line);
    SCOPED_TEXT folder = format_text("%.*s", (int)(file_name(file->path) - file->path), file->path);
    SCOPED_TEXT beside = path_from(folder, entry->value);
    bool is_path = same_text(entry->key, NETWORK_OPTION) && *entry->value;
    return team_spec_add_option(file->team, entry->key, is_path ? beside : entry->value, origin,
                                problem);
}

static bool read_options(team_spec *team, const char *path, error *problem)
{
    return read_ini(path, add_entry, &(option_file){team, path}, problem);
}

/* A path may hold commas too, so it ends at the last one before which it names a file. */
static size_t item_length(char *item)
{
    size_t length = strcspn(item, ",");
    size_t lead = after_prefix(item, NETWORK_OPTION "=") ? sizeof NETWORK_OPTION : item[0] == '@';
    for (size_t end = length; lead > 0 && item[end];) {
        end += 1 + strcspn(item + end + 1, ",");
        char separator = item[end];
        item[end] = '\0';
        length = is_file(item + lead) ? end : length;
        item[end] = separator;
    }
    return length;
}

bool parse_options(team_spec *team, char *list, error *problem)
{
    while (*(list += strspn(list, ","))) {
        char *item = list;
        list += item_length(item);
        if (*list)
            *list++ = '\0';
        char *equals = strchr(item, '=');
        if (item[0] == '@') {
            if (!read_options(team, item + 1, problem))
                return false;
            continue;
        }
        if (!equals)
            return FAIL(problem, "%s: '%s' is neither name=value nor @FILE.ini%s", team->label,
                        item, strchr("0123456789", item[0]) ? "; write decimals with a point" : "");
        *equals = '\0';
        if (!team_spec_add_option(team, item, equals + 1, team->label, problem))
            return FAIL(problem, "%s: %s", team->label, problem->text);
    }
    return true;
}

static bool apply_option(const team_option *option, const team_info *info, double *values,
                         error *problem)
{
    const char *names[SS_MAX_PARAMETERS + 2];
    for (int i = 0; i < info->parameter_count; i++)
        names[i] = info->parameters[i].name;
    names[info->parameter_count] = "color";
    names[info->parameter_count + 1] = NETWORK_OPTION;
    int index = find_name(option->name, names, info->parameter_count + 2, "option", problem);
    if (index < 0 && option->is_stored && ss_is_retired_option(option->name)) {
        *problem = (error){0};
        return true;
    }
    if (index < 0)
        return false;
    const parameter_info *row = &info->parameters[index];
    bool whole = strcmp(row->unit, "choice") == 0;
    values[index] = number_within(row->name, option->value, row->low, row->high, whole, problem);
    return !failed(problem);
}

bool team_spec_values(const team_spec *team, const team_info *info,
                      double values[SS_MAX_PARAMETERS], error *problem)
{
    for (int i = 0; i < SS_MAX_PARAMETERS; i++)
        values[i] = i < info->parameter_count ? info->parameters[i].value : 0;
    for (int i = 0; i < info->parameter_count; i++)
        if (strcmp(info->parameters[i].unit, WRONG_OPTION_UNIT) == 0)
            return FAIL(problem,
                        "%s: its built-in options.ini has the line '%s', which does not give one "
                        "of its parameters a value in range",
                        team->label, plain(info->parameters[i].help).text);
    for (int i = 0; i < team->option_count; i++)
        if (!apply_option(&team->options[i], info, values, problem))
            return FAIL(problem, "%s: %s", team->options[i].origin, problem->text);
    return true;
}
