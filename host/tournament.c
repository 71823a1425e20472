#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "lab/files.h"
#include "lab/text.h"
#include "report.h"
#include "standings.h"

typedef struct roster {
    char **names;
    int count;
} roster;

static int by_name(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

static void add_folder(roster *list, const char *path, error *problem)
{
    int first = list->count;
    DIR *folder = opendir(path);
    for (struct dirent *entry; folder && (entry = readdir(folder));)
        if (ends_with(entry->d_name, ".so") || ends_with(entry->d_name, ".dll"))
            APPEND(list->names, list->count,
                   format_text("%s%s%s", path, ends_with(path, "/") ? "" : "/", entry->d_name));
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

static int run(const arguments *given, error *problem)
{
    match_settings settings = flag_match_settings(given, problem);
    long matches = (long)flag_integer(given, "matches", 10, 1, MOST_GAMES, problem);
    const char *pages = flag_text(given, "report");
    roster list = {0};
    for (int i = 0; i < given->count && !failed(problem); i++) {
        if (is_folder(given->words[i]) && !is_built_in(given->words[i]))
            add_folder(&list, given->words[i], problem);
        else
            APPEND(list.names, list.count, format_text("%s", given->words[i]));
    }
    entrant *teams = parse_entrants(list.names, list.count, problem);
    long games = (long)lesser(MOST_GAMES + 1,
                              (double)(matches + matches % 2) * list.count * (list.count - 1) / 2);
    series event = {0};
    if (!failed(problem) && (!pages || make_folders(pages, problem)) &&
        series_init(&event,
                    series_header(json_pack("{ss}", "kind", "tournament"), teams, list.count,
                                  &settings, games),
                    problem) &&
        series_play(&event, teams, &settings, given, problem) && !series_is_shard(&event, given)) {
        report_tournament(&event, given);
        if (pages)
            write_tournament_pages(&event, teams, &settings, pages, problem);
    }
    series_free(&event);
    free_entrants(teams, list.count);
    for (int i = 0; i < list.count; i++)
        free(list.names[i]);
    free((void *)list.names);
    return EXIT_SUCCESS;
}

const command tournament_command = {
    "tournament",
    "TEAM...",
    "Play a round robin, with a table and ratings",
    "A folder stands for the .so and .dll files in it. A team that crashes loses that match.",
    1,
    MOST_TEAMS,
    run,
    {{"matches", "N", "how many for each pairing, half as each colour (default 10)"},
     {"report", "FOLDER", "write a page with the table and links to replays"},
     SERIES_FLAGS},
};
