/* Finding the team that a name stands for. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "os/child.h"
#include "os/files.h"
#include "os/resources.h"
#include "os/system.h"
#include "players/team_parts.h"
#include "text/hash.h"
#include "text/text.h"

#define WIDE_COLON "\xEF\xBC\x9A" /* What a Chinese input method types. */
#define SERVER_MARK "udp://"

enum {
    DEEPEST_SOURCES = 4
};

const char *const built_in_teams[BUILT_IN_TEAMS] = {"arcshot", "paper", "basic", "nearest",
                                                    "bunker",  "press", "idle"};

const char *built_in_named(const char *name)
{
    for (int i = 0; i < BUILT_IN_TEAMS; i++)
        if (strcasecmp(name, built_in_teams[i]) == 0)
            return built_in_teams[i];
    return NULL;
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

bool is_source_file(const char *path)
{
    return ends_with(path, ".cpp") || ends_with(path, ".cc") || ends_with(path, ".cxx") ||
           ends_with(path, ".c");
}

/* A project of ours has its own build, and a copy of the library. */
/* NOLINTNEXTLINE(misc-no-recursion): its depth is limited. */
bool holds_foreign_sources(const char *folder, int depth)
{
    path_list all = list_folder(folder, "", "");
    bool found = false;
    bool is_ours = false;
    for (int i = 0; i < all.count; i++) {
        const char *path = all.paths[i];
        is_ours |= strcmp(file_name(path), "subprojects") == 0 ||
                   strcmp(file_name(path), "meson.build") == 0;
        found = found || is_source_file(path) ||
                (depth > 0 && *file_name(path) != '.' && is_folder(path) &&
                 holds_foreign_sources(path, depth - 1));
    }
    path_list_free(&all);
    return found && !is_ours;
}

char *without_options(const char *text)
{
    char *name = format_text("%s", text);
    while (!built_in_named(name) && !examine_path(name, &(path_facts){0})) {
        char *colon = strrchr(name, ':');
        if (!colon) {
            free(name);
            return NULL;
        }
        *colon = '\0';
    }
    return name;
}

static bool refuse_unknown(const char *text, error *problem)
{
    char *name = format_text("%.*s", (int)strcspn(text, ":"), text);
    if (strstr(name, WIDE_COLON))
        set_error(problem, "%s: options follow an ASCII colon, not a full-width one", text);
    else if (strpbrk(name, "./\\") || strlen(name) == 1)
        set_error(problem, "%s: No such file", text);
    else
        find_name(name, built_in_teams, BUILT_IN_TEAMS, "team", problem);
    free(name);
    return false;
}

static bool find_file(team_spec *team, const char *name, error *problem)
{
    const char *built_in = built_in_named(name);
    if (!built_in && ends_with(name, NETWORK_SUFFIX) && is_file(name)) {
        built_in = "arcshot";
        set_network(team, name, problem);
    }
    if (built_in) {
        team->path = built_in_path(built_in, OWN_ARCHITECTURE, CLASSIC);
        team->built_in = true;
        return true;
    }
    if (is_folder(name) && !is_python_folder(name)) {
        if (holds_foreign_sources(name, DEEPEST_SOURCES))
            team->path = build_sources(name, problem);
        else
            set_error(problem, "is a folder, not a file; name the .so or .dll that was built in "
                               "it, or the team's .py file");
        return team->path || FAIL(problem, "%s: %s", name, problem->text);
    }
    char *file = format_text("%s%s", name, is_folder(name) ? "/" PYTHON_TEAM_FILE : "");
    team->path = absolute_path(file);
    free(file);
    if (team->path && ends_with(team->path, ".py")) {
        team->kind = PYTHON_TEAM;
        team->generation = NATIVE_V5;
    }
    return team->path || FAIL(problem, "%s: No such file", name);
}

bool team_spec_locate(team_spec *team, const char *text, error *problem)
{
    *team = (team_spec){
        .label = format_text("%s", text), .colour = ANY_COLOUR, .fingerprint = HASH_START};
    if (after_prefix(text, SERVER_MARK)) {
        team->kind = SERVER_TEAM;
        team->address = format_text("%s", after_prefix(text, SERVER_MARK));
        team->generation = NATIVE_V5;
        return !strchr(text, '=') || FAIL(problem, "%s: a server takes no options", text);
    }
    if (after_prefix(text, COMMAND_MARK)) {
        team->kind = COMMAND_TEAM;
        team->generation = NATIVE_V5;
        return parse_command(team, after_prefix(text, COMMAND_MARK), problem);
    }
    char *name = without_options(text);
    if (!name)
        return refuse_unknown(text, problem);
    const char *rest = text + strlen(name);
    char *options = format_text("%s", rest + (*rest == ':'));
    bool found = find_file(team, name, problem) && parse_options(team, options, problem);
    free(options);
    free(name);
    return found;
}

bool team_names_file(const char *text, const char *path)
{
    bool named = false;
    char *copy = format_text("%s,", text);
    /* The module's path ends at some colon, and that of an option's file at a comma. */
    for (char *end = copy; !named && (end = strpbrk(end, ":,")); end++) {
        char separator = *end;
        *end = '\0';
        named = is_file(copy) && same_file(copy, path);
        for (char *at = copy; separator == ',' && (at = strchr(at, '@')); at++)
            named |= same_file(at + 1, path);
        for (char *at = copy; separator == ',' && (at = strchr(at, '=')); at++)
            named |= is_file(at + 1) && same_file(at + 1, path);
        *end = separator;
    }
    free(copy);
    return named;
}
