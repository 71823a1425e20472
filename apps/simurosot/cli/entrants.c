/* The teams of a tournament, for which a folder may stand. */
#include <string.h>

#include "cli/roster.h"
#include "text/text.h"

static bool mentions(const char *path, const char *words)
{
    SCOPED_TEXT text = read_text(path, LARGEST_MODULE, &(error){0});
    return text && strstr(text, words);
}

/* Any other script must not be run just to find out what it is. */
static bool is_team_script(const char *path)
{
    return ends_with(path, ".py") && (mentions(path, "def get_instruction") ||
                                      (mentions(path, "simurosot") && mentions(path, "Team):")));
}

/* A project file, or a source with a host's function. */
static bool heads_sources(const char *path)
{
    return ENDS_WITH_ANY(path, ".sln", ".dsw", ".vcxproj", ".vcproj", ".dsp", "CMakeLists.txt") ||
           (is_source_file(path) &&
            (mentions(path, "Strategy") || mentions(path, "GetInstruction")));
}

static bool is_team(const char *path, error *why_not)
{
    SCOPED(team_spec) team = {0};
    return is_folder(path)
               ? team_spec_locate(&team, path, why_not)
               : ENDS_WITH_ANY(path, ".so", ".dll", NETWORK_SUFFIX) || is_team_script(path);
}

static bool is_named_too(const char *path, const arguments *given)
{
    for (int i = 0; i < given->count; i++) {
        SCOPED_TEXT home =
            after_prefix(given->words[i], "exec:") ? NULL : team_home(given->words[i]);
        if (home && same_file(home, path))
            return true;
    }
    return false;
}

static bool is_folder_of_teams(const char *path)
{
    if (built_in_named(path) || !is_folder(path) || is_python_folder(path))
        return false;
    SCOPED(path_list) all = list_folder(path, "", "");
    bool has_sources = false;
    for (int i = 0; i < all.count; i++) {
        if (ENDS_WITH_ANY(all.paths[i], ".so", ".dll"))
            return true;
        has_sources |= heads_sources(all.paths[i]);
    }
    return !has_sources;
}

/* False if it has no team. It may then be one itself, with its sources in several folders. */
static bool add_folder(path_list *entrants, const char *folder, const arguments *given)
{
    SCOPED(path_list) all = list_folder(folder, "", "");
    SCOPED(path_list) causes = {0};
    error files = {0};
    bool has_team = false;
    for (int i = 0; i < all.count; i++) {
        const char *path = all.paths[i];
        error cause = {0};
        if (*file_name(path) == '.' || strcmp(file_name(path), "__pycache__") == 0)
            continue;
        if (is_named_too(path, given)) {
            has_team = true;
        } else if (is_team(path, &cause)) {
            has_team = true;
            APPEND(entrants->paths, entrants->count, format_text("%s", path));
        } else if (failed(&cause)) {
            APPEND(causes.paths, causes.count, format_text("%s", cause.text));
        } else {
            set_error(&files, "%s%s%s", files.text, failed(&files) ? ", " : "", path);
        }
    }
    for (int i = 0; has_team && i < causes.count; i++)
        fprintf(stderr, "simurosot: left out %s\n", plain(causes.paths[i]).text);
    if (has_team && failed(&files))
        fprintf(stderr, "simurosot: left out, as no teams: %s\n", plain(files.text).text);
    return has_team;
}

path_list list_entrants(const arguments *given)
{
    path_list entrants = {0};
    for (int i = 0; i < given->count; i++)
        if (!is_folder_of_teams(given->words[i]) || !add_folder(&entrants, given->words[i], given))
            APPEND(entrants.paths, entrants.count, format_text("%s", given->words[i]));
    return entrants;
}
