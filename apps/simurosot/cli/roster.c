#include "cli/roster.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "os/files.h"
#include "settings/migrations.h"
#include "text/text.h"

/* A user's own team may still have a parameter of such a name, so it is asked. */
static void tell_of_retired_options(const team_spec *team)
{
    player *module = NULL;
    for (const team_option *option = team->options; option < team->options + team->option_count;
         option++) {
        if (!option->is_stored || !is_retired_option(option->name))
            continue;
        module = module ? module
                        : player_open(team, &(hosting){.timeout = DEFAULT_TIMEOUT},
                                      &(player_setup){0}, &(error){0});
        bool is_used = !module;
        for (int i = 0; module && i < module->info.parameter_count; i++)
            is_used |= strcasecmp(module->info.parameters[i].name, option->name) == 0;
        if (!is_used)
            fprintf(stderr, "simurosot: %s: %s is no longer used\n", plain(option->origin).text,
                    option->name);
    }
    player_close(module);
}

team_spec *parse_teams(char *const *words, int count, error *problem)
{
    team_spec *teams = allocate((size_t)count, sizeof *teams);
    for (int i = 0; i < count && !failed(problem); i++)
        if (team_spec_parse(&teams[i], words[i], problem))
            tell_of_retired_options(&teams[i]);
    return teams;
}

void note_team_files(const char *text)
{
    team_spec team;
    /* This reads its options files, which notes them. */
    if (team_spec_locate(&team, text, &(error){0}) && team.path)
        note_input(team.path);
    team_spec_free(&team);
}

void free_teams(team_spec *teams, int count)
{
    for (int i = 0; i < count; i++)
        team_spec_free(&teams[i]);
    free(teams);
}

team_spec *parse_with_opponents(const arguments *given, int *count, error *problem)
{
    char **words = allocate((size_t)given->count + (size_t)given->flag_count, sizeof *words);
    for (*count = 0; *count < given->count; ++*count)
        words[*count] = given->words[*count];
    for (int i = 0; i < given->flag_count; i++)
        if (strcmp(given->flags[i].name, "against") == 0)
            words[(*count)++] = (char *)given->flags[i].value;
    team_spec *teams = parse_teams(words, *count, problem);
    free((void *)words);
    return teams;
}

static void add_folder(path_list *list, const char *path, error *problem)
{
    int first = list->count;
    path_list all = list_folder(path, "", "");
    for (int i = 0; i < all.count; i++)
        if (ends_with(all.paths[i], ".so") || ends_with(all.paths[i], ".dll") ||
            is_python_folder(all.paths[i]))
            APPEND(list->paths, list->count, format_text("%s", all.paths[i]));
    path_list_free(&all);
    if (list->count == first)
        set_error(problem,
                  "%s: no .so or .dll file can be read in this folder, and no folder with "
                  "a " PYTHON_TEAM_FILE,
                  path);
}

static bool is_built_in(const char *name)
{
    error unknown = {0};
    return find_name(name, built_in_teams, BUILT_IN_TEAMS, "team", &unknown) >= 0;
}

team_spec *parse_with_folders(const arguments *given, int *count, error *problem)
{
    path_list list = {0};
    for (int i = 0; i < given->count && !failed(problem); i++) {
        if (is_folder(given->words[i]) && !is_built_in(given->words[i]) &&
            !is_python_folder(given->words[i]))
            add_folder(&list, given->words[i], problem);
        else
            APPEND(list.paths, list.count, format_text("%s", given->words[i]));
    }
    team_spec *teams = parse_teams(list.paths, list.count, problem);
    *count = list.count;
    path_list_free(&list);
    return teams;
}
