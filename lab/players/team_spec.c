#include "players/team_spec.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "abi/link.h"
#include "os/child.h"
#include "os/files.h"
#include "os/resources.h"
#include "os/system.h"
#include "players/exports.h"
#include "settings/ini_file.h"
#include "settings/migrations.h"
#include "text/hash.h"
#include "text/text.h"

#define WIDE_COLON "\xEF\xBC\x9A" /* What a Chinese input method types. */

enum {
    MOST_OPTIONS = 1024,
    DEEPEST_SOURCES = 4,
    MOST_LIBRARIES = 64,
    USUAL_PORT = 20000
};

const char *const built_in_teams[BUILT_IN_TEAMS] = {"arcshot", "paper", "basic", "nearest",
                                                    "bunker",  "press", "idle"};

static bool parse_colour(const char *text, colour *side, error *problem)
{
    const char *const names[] = {colour_name(YELLOW), colour_name(BLUE)};
    int index = find_name(text, names, 2, "colour", problem);
    *side = index == BLUE ? BLUE : YELLOW;
    return index >= 0;
}

bool team_spec_add_option(team_spec *team, const char *name, const char *value, const char *origin,
                          error *problem)
{
    if (team->option_count == MOST_OPTIONS)
        return FAIL(problem, "more than %d options", MOST_OPTIONS);
    team->fingerprint = hash_bytes(team->fingerprint, name, strlen(name));
    team->fingerprint = hash_bytes(team->fingerprint, value, strlen(value));
    if (strcasecmp(name, "color") == 0 || strcasecmp(name, "colour") == 0) {
        colour side;
        bool known = parse_colour(value, &side, problem);
        team->colour = (int)side;
        return known;
    }
    team_option option = {format_text("%s", name), format_text("%s", value),
                          format_text("%s", origin), origin != team->label};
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
    if (strcasecmp(entry->key, "version") == 0)
        return check_ini_version(entry->value, OPTIONS_VERSION, problem);
    char *origin = format_text("%s:%d", file->path, entry->line);
    bool ok = team_spec_add_option(file->team, entry->key, entry->value, origin, problem);
    free(origin);
    return ok;
}

/* A path may hold commas too, so it ends at the last one before which it names a file. */
static size_t item_length(char *item)
{
    size_t length = strcspn(item, ",");
    for (size_t end = length; item[0] == '@' && item[end];) {
        end += 1 + strcspn(item + end + 1, ",");
        char separator = item[end];
        item[end] = '\0';
        length = is_file(item + 1) ? end : length;
        item[end] = separator;
    }
    return length;
}

static bool parse_options(team_spec *team, char *list, error *problem)
{
    while (*(list += strspn(list, ","))) {
        char *item = list;
        list += item_length(item);
        if (*list)
            *list++ = '\0';
        char *equals = strchr(item, '=');
        if (item[0] == '@') {
            if (!read_ini(item + 1, add_entry, &(option_file){team, item + 1}, problem))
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

char *built_in_path(const char *name, architecture kind, generation host)
{
    const char *side = host == MIDDLE_BLUE ? "Blue" : "Yellow";
    bool middle = host == MIDDLE_BLUE || host == MIDDLE_YELLOW;
#ifdef _WIN32
    (void)kind; /* The zip has Win32 builds only, sorted by host. */
    return middle
               ? resource_path("teams/middle/%s/Strategy4%s.dll", name, side)
               : resource_path("teams/%s/%s.dll", host == CLASSIC ? "classic" : "simuro5v5", name);
#else
    if (kind == LINUX_ELF)
        return resource_path("strategy/%s/%s.so", name, name);
    return middle ? resource_path("win32/strategy/%s/Strategy4%s.dll", name, side)
                  : resource_path("win32/strategy/%s/%s%s.dll", name, name,
                                  host == CLASSIC ? "" : "-v5");
#endif
}

bool is_python_folder(const char *path)
{
    char *script = format_text("%s/" PYTHON_TEAM_FILE, path);
    bool found = *path && is_file(script);
    free(script);
    return found;
}

static bool find_module(team_spec *team, const char *name)
{
    for (int i = 0; i < BUILT_IN_TEAMS; i++) {
        if (strcasecmp(name, built_in_teams[i]) == 0) {
            team->path = built_in_path(built_in_teams[i], OWN_ARCHITECTURE, CLASSIC);
            team->built_in = true;
            return true;
        }
    }
    char *script = format_text("%s/" PYTHON_TEAM_FILE, name);
    const char *file = is_python_folder(name) ? script : name;
    team->path = is_folder(file) ? NULL : absolute_path(file);
    if (team->path && ends_with(team->path, ".py")) {
        team->kind = PYTHON_TEAM;
        team->generation = NATIVE_V5;
    }
    free(script);
    return team->path != NULL;
}

/* Takes a word off a command line, without its quotes, to be freed. NULL at the end. */
static char *take_word(const char **line)
{
    const char *at = *line + strspn(*line, " \t");
    if (!*at)
        return NULL;
    char *word = allocate(strlen(at) + 1, 1);
    char quote = 0;
    for (size_t length = 0; *at && (quote || !strchr(" \t", *at)); at++) {
        if (quote ? *at == quote : *at == '"' || *at == '\'')
            quote = (char)(quote ? 0 : *at);
        else
            word[length++] = *at;
    }
    *line = at;
    return word;
}

/* Gives the value of a word such as port=20000, or NULL if it is another word. */
static const char *setting(const char *word, const char *name)
{
    return strncasecmp(word, name, strlen(name)) == 0 ? word + strlen(name) : NULL;
}

static bool parse_command(team_spec *team, const char *line, error *problem)
{
    char *folder = absolute_path(".");
    int64_t port = 0;
    const char *rest = line;
    for (char *word; !failed(problem) && (word = take_word(&rest)); free(word)) {
        if (setting(word, "folder=")) {
            const char *name = setting(word, "folder=");
            free(folder);
            folder = is_folder(name) ? absolute_path(name) : NULL;
            if (!folder)
                set_error(problem, "%s: No such folder", name);
        } else if (setting(word, "port=")) {
            if (!parse_integer(setting(word, "port="), 1, 65535, &port, problem))
                set_error(problem, "port: %s", problem->text);
        } else if (setting(word, "log=")) {
            free(team->log);
            team->log = format_text("%s", setting(word, "log="));
            if (!ends_with(team->log, ".log") && !ends_with(team->log, ".txt"))
                set_error(problem, "%s: the log's name must end in .log or .txt", team->log);
        } else {
            team->command = format_text("%s", line + strspn(line, " \t"));
            free(word);
            break;
        }
        line = rest;
    }
    if (!failed(problem) && (!team->command || !folder))
        set_error(problem, "expected a command, in quotes, as in \"exec:python3 main.py {port}\"");
    if (team->command && folder) {
        team->files = team_files_new(format_text("%s/", folder));
        team->port = port || strstr(team->command, PORT_MARK) ? (int)port : USUAL_PORT;
    }
    free(folder);
    return team->files || FAIL(problem, "%s: %s", team->label, problem->text);
}

/* A project of ours has its own build, and a copy of the library. */
/* NOLINTNEXTLINE(misc-no-recursion): its depth is limited. */
static bool holds_foreign_sources(const char *folder, int depth)
{
    path_list all = list_folder(folder, "", "");
    bool found = false;
    bool is_ours = false;
    for (int i = 0; i < all.count; i++) {
        const char *path = all.paths[i];
        is_ours |= strcmp(file_name(path), "subprojects") == 0 ||
                   strcmp(file_name(path), "meson.build") == 0;
        found = found || ends_with(path, ".cpp") || ends_with(path, ".cc") ||
                ends_with(path, ".c") ||
                (depth > 0 && *file_name(path) != '.' && is_folder(path) &&
                 holds_foreign_sources(path, depth - 1));
    }
    path_list_free(&all);
    return found && !is_ours;
}

bool team_spec_locate(team_spec *team, const char *text, error *problem)
{
    *team = (team_spec){
        .label = format_text("%s", text), .colour = ANY_COLOUR, .fingerprint = HASH_START};
    if (strncasecmp(text, "udp://", 6) == 0) {
        team->kind = SERVER_TEAM;
        team->address = format_text("%s", text + 6);
        team->generation = NATIVE_V5;
        return true;
    }
    if (strncasecmp(text, "exec:", 5) == 0) {
        team->kind = COMMAND_TEAM;
        team->generation = NATIVE_V5;
        return parse_command(team, text + 5, problem);
    }
    if (find_module(team, text))
        return true;
    if (is_folder(text) && holds_foreign_sources(text, DEEPEST_SOURCES))
        return (team->path = build_sources(text, problem)) ||
               FAIL(problem, "%s: %s", text, problem->text);
    if (is_folder(text))
        return FAIL(problem,
                    "%s: is a folder, not a file; name the .so or .dll that was built in it, or "
                    "the team's .py file",
                    text);

    /* A path may hold colons too, so the options start after the first part that is a team. */
    char *copy = format_text("%s", text);
    for (char *colon = strchr(copy, ':'); colon; colon = strchr(colon + 1, ':')) {
        *colon = '\0';
        if (find_module(team, copy)) {
            bool ok = parse_options(team, colon + 1, problem);
            free(copy);
            return ok;
        }
        *colon = ':';
    }
    copy[strcspn(copy, ":")] = '\0';
    if (strstr(copy, WIDE_COLON))
        set_error(problem, "%s: options follow an ASCII colon, not a full-width one", text);
    else if (strpbrk(copy, "./\\") || strlen(copy) == 1)
        set_error(problem, "%s: No such file", text);
    else
        find_name(copy, built_in_teams, BUILT_IN_TEAMS, "team", problem);
    free(copy);
    return false;
}

bool team_names_file(const char *text, const char *path)
{
    bool named = false;
    char *copy = format_text("%s,", text);
    /* The module's path ends at some colon, and an options file's at a comma. */
    for (char *end = copy; !named && (end = strpbrk(end, ":,")); end++) {
        char separator = *end;
        *end = '\0';
        named = is_file(copy) && same_file(copy, path);
        for (char *at = copy; separator == ',' && (at = strchr(at, '@')); at++)
            named |= same_file(at + 1, path);
        *end = separator;
    }
    free(copy);
    return named;
}

/* Gives the name of the team's file in its folder. */
static const char *begin_files(team_spec *team)
{
    const char *name = file_name(team->path);
    team->files = team_files_new(format_text("%.*s", (int)(name - team->path), team->path));
    return name;
}

/* Those that lie beside the module, and that it or one of them imports. */
static void hold_libraries(team_files *files)
{
    for (int i = 0; i < files->count && i < MOST_LIBRARIES; i++) {
        binary user = {files->items[i].bytes, files->items[i].size};
        binary_parse(&user, &(error){0});
        for (int k = 0; k < user.imports.count && k < MOST_LIBRARIES; k++) {
            const char *name = user.imports.names[k];
            bool is_new = file_name(name) == name;
            for (int held = 0; held < files->count; held++)
                is_new &= !same_name(files->items[held].name, name);
            if (is_new)
                hold_file(files, name, &(error){0});
        }
        user.bytes = NULL;
        binary_free(&user);
    }
}

static bool read_module(team_spec *team, error *problem)
{
    const char *name = begin_files(team);
    const held_file *file = hold_file(team->files, name, problem);
    if (!file)
        return false;
    binary module = {file->bytes, file->size};
    bool ok = binary_parse(&module, problem) || FAIL(problem, "%s: %s", team->path, problem->text);
    team->architecture = module.architecture;
    team->fingerprint = hash_bytes(team->fingerprint, module.bytes, module.size);
    team->imports = allocate((size_t)module.imports.count + 1, sizeof(char *));
    for (int i = 0; i < module.imports.count; i++)
        team->imports[i] = format_text("%.200s", module.imports.names[i]);
    hold_libraries(team->files);
    ok = ok && (recognise_generation(&module, &team->generation, problem) ||
                FAIL(problem, "%s: %s", team->label, problem->text));
    module.bytes = NULL;
    binary_free(&module);
    return ok;
}

/* Before it runs, a command is known only by its words. Those after a redirection name outputs. */
static void hash_named_files(team_spec *team)
{
    const char *line = team->command;
    for (char *word; (word = take_word(&line)); free(word)) {
        line = strchr(word, '>') ? "" : line;
        char *inside = format_text("%s%s", team->files->folder, word);
        digest found = file_digest(is_file(inside) || *word != '/' ? inside : word);
        team->fingerprint = hash_bytes(team->fingerprint, found.text, strlen(found.text));
        free(inside);
    }
}

static bool read_team(team_spec *team, error *problem)
{
    if (team->kind == MODULE_TEAM)
        return read_module(team, problem);
    if (team->kind == PYTHON_TEAM) {
        const char *name = begin_files(team);
        if (!hold_file(team->files, name, problem))
            return false;
    } else if (team->kind == COMMAND_TEAM) {
        hash_named_files(team);
    }
    const char *text = team->kind == SERVER_TEAM ? team->address : team->command;
    uint64_t files = team->files ? team_files_hash(team->files, 0) : 0;
    team->fingerprint = hash_bytes(team->fingerprint, text, text ? strlen(text) : 0);
    team->fingerprint = hash_bytes(team->fingerprint, &files, sizeof files);
    return true;
}

bool team_spec_parse(team_spec *team, const char *text, error *problem)
{
    if (team_spec_locate(team, text, problem) && read_team(team, problem))
        return true;
    team_spec_free(team);
    return false;
}

static char *copy_text(const char *text)
{
    return text ? format_text("%s", text) : NULL;
}

void team_spec_copy(team_spec *copy, const team_spec *team)
{
    *copy = *team;
    char **texts[] = {&copy->label, &copy->path, &copy->address, &copy->command, &copy->log};
    for (int i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = copy_text(*texts[i]);
    if (copy->files)
        copy->files->users++;
    copy->options = NULL;
    copy->option_count = 0;
    for (const team_option *from = team->options; copy->option_count < team->option_count; from++)
        APPEND(copy->options, copy->option_count,
               ((team_option){copy_text(from->name), copy_text(from->value),
                              copy_text(from->origin), from->is_stored}));
    copy->imports = NULL;
    for (int count = 0; team->imports && (count == 0 || copy->imports[count - 1]);) {
        char *name = copy_text(team->imports[count]);
        APPEND(copy->imports, count, name);
    }
}

static bool apply_option(const team_option *option, const team_info *info, double *values,
                         error *problem)
{
    const char *names[SS_MAX_PARAMETERS + 1];
    for (int i = 0; i < info->parameter_count; i++)
        names[i] = info->parameters[i].name;
    names[info->parameter_count] = "color";
    int index = find_name(option->name, names, info->parameter_count + 1, "option", problem);
    if (index < 0 && option->is_stored && is_retired_option(option->name)) {
        *problem = (error){0};
        return true;
    }
    if (index < 0)
        return false;
    const parameter_info *row = &info->parameters[index];
    bool whole = strcmp(row->unit, "choice") == 0;
    double value;
    if (!parse_number(option->value, &value, problem))
        return FAIL(problem, "%s: %s (valid: %g to %g)", row->name, problem->text, row->low,
                    row->high);
    if (value < row->low || value > row->high || (whole && value != floor(value)))
        return FAIL(problem, "%s must be %s from %g to %g, not %s", row->name,
                    whole ? "a whole number" : "a number", row->low, row->high, option->value);
    values[index] = value;
    return true;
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

void team_spec_free(team_spec *team)
{
    for (int i = 0; i < team->option_count; i++) {
        free(team->options[i].name);
        free(team->options[i].value);
        free(team->options[i].origin);
    }
    for (int i = 0; team->imports && team->imports[i]; i++)
        free(team->imports[i]);
    free((void *)team->imports);
    team_files_free(team->files);
    free(team->command);
    free(team->log);
    free(team->options);
    free(team->label);
    free(team->path);
    free(team->address);
    *team = (team_spec){0};
}
