/* Finding the team that a name stands for. */
#include <string.h>

#include "os/files.h"
#include "os/resources.h"
#include "os/system.h"
#include "players/launch.h"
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
        if (same_text(name, built_in_teams[i]))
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
    SCOPED_TEXT script = path_from(path, PYTHON_TEAM_FILE);
    return *path && is_file(script);
}

bool is_source_file(const char *path)
{
    return ENDS_WITH_ANY(path, ".cpp", ".cc", ".cxx", ".c");
}

/* A project of ours has its own build, and a copy of the library. */
/* NOLINTNEXTLINE(misc-no-recursion): its depth is limited. */
bool holds_foreign_sources(const char *folder, int depth)
{
    SCOPED(path_list) all = list_folder(folder, "", "");
    bool found = false;
    for (int i = 0; i < all.count; i++) {
        const char *path = all.paths[i];
        if (IS_ANY(file_name(path), "subprojects", "meson.build"))
            return false;
        found = found || is_source_file(path) ||
                (depth > 0 && *file_name(path) != '.' && is_folder(path) &&
                 holds_foreign_sources(path, depth - 1));
    }
    return found;
}

char *without_options(const char *text)
{
    SCOPED_TEXT name = format_text("%s", text);
    for (char *colon; !built_in_named(name) && !examine_path(name, &(path_facts){0}); *colon = '\0')
        if (!(colon = strrchr(name, ':')))
            return NULL;
    return format_text("%s", name);
}

static bool refuse_unknown(const char *text, error *problem)
{
    SCOPED_TEXT name = format_text("%.*s", (int)strcspn(text, ":"), text);
    if (strstr(name, WIDE_COLON))
        return FAIL(problem, "%s: options follow an ASCII colon, not a full-width one", text);
    if (strpbrk(name, "./\\") || strlen(name) == 1)
        return FAIL(problem, "%s: No such file", text);
    find_name(name, built_in_teams, BUILT_IN_TEAMS, "team", problem);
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
    SCOPED_TEXT file = format_text("%s%s", name, is_folder(name) ? "/" PYTHON_TEAM_FILE : "");
    team->path = absolute_path(file);
    if (team->path && ends_with(team->path, ".py"))
        team->kind = PYTHON_TEAM;
    return team->path || FAIL(problem, "%s: No such file", name);
}

bool team_spec_locate(team_spec *team, const char *text, error *problem)
{
    *team = (team_spec){.label = format_text("%s", text),
                        .generation = NATIVE_V5,
                        .colour = ANY_COLOUR,
                        .fingerprint = HASH_START};
    if ((team->target = after_prefix(team->label, SERVER_MARK))) {
        team->kind = SERVER_TEAM;
        return !strchr(text, '=') || FAIL(problem, "%s: a server takes no options", text);
    }
    if (after_prefix(text, COMMAND_MARK)) {
        team->kind = COMMAND_TEAM;
        parse_command(team, after_prefix(team->label, COMMAND_MARK), problem);
        return add_context(problem, "%s", text);
    }
    SCOPED_TEXT name = without_options(text);
    if (!name)
        return refuse_unknown(text, problem);
    const char *rest = text + strlen(name);
    SCOPED_TEXT options = format_text("%s", rest + (*rest == ':'));
    return find_file(team, name, problem) && parse_options(team, options, problem);
}

bool team_names_file(const char *text, const char *path)
{
    bool named = false;
    SCOPED_TEXT copy = format_text("%s,", text);
    /* The module's path ends at some colon, and that of an option's file at a comma. */
    for (char *end = copy; !named && (end = strpbrk(end, ":,")); end++) {
        char separator = *end;
        *end = '\0';
        named = is_file(copy) && same_file(copy, path);
        for (char *at = copy; separator == ',' && (at = strpbrk(at, "@=")); at++)
            named |= (*at == '@' || is_file(at + 1)) && same_file(at + 1, path);
        *end = separator;
    }
    return named;
}
