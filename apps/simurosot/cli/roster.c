#include "cli/roster.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "os/files.h"
#include "os/text.h"

team_spec *parse_teams(char *const *words, int count, error *problem)
{
    team_spec *teams = allocate((size_t)count, sizeof *teams);
    for (int i = 0; i < count && !failed(problem); i++)
        team_spec_parse(&teams[i], words[i], problem);
    return teams;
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

typedef struct name_array {
    char **names;
    int count;
} name_array;

static int by_name(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

static void add_folder(name_array *list, const char *path, error *problem)
{
    int first = list->count;
    DIR *folder = opendir(path);
    for (struct dirent *entry; folder && (entry = readdir(folder));)
        if (ends_with(entry->d_name, ".so") || ends_with(entry->d_name, ".dll"))
            APPEND(list->names, list->count,
                   format_text("%s%s%s", path, *file_name(path) ? "/" : "", entry->d_name));
    if (folder)
        closedir(folder);
    if (list->count > first)
        qsort((void *)(list->names + first), (size_t)(list->count - first), sizeof(char *),
              by_name);
    else
        set_error(problem, "%s: no .so or .dll file can be read in this folder", path);
}

static bool is_built_in(const char *name)
{
    error unknown = {0};
    return find_name(name, built_in_teams, BUILT_IN_TEAMS, "team", &unknown) >= 0;
}

team_spec *parse_with_folders(const arguments *given, int *count, error *problem)
{
    name_array list = {0};
    for (int i = 0; i < given->count && !failed(problem); i++) {
        if (is_folder(given->words[i]) && !is_built_in(given->words[i]))
            add_folder(&list, given->words[i], problem);
        else
            APPEND(list.names, list.count, format_text("%s", given->words[i]));
    }
    team_spec *teams = parse_teams(list.names, list.count, problem);
    *count = list.count;
    for (int i = 0; i < list.count; i++)
        free(list.names[i]);
    free((void *)list.names);
    return teams;
}
