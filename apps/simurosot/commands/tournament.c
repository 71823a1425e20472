#include <stdlib.h>

#include "cli/entrants.h"
#include "cli/roster.h"
#include "commands/commands.h"
#include "commands/series_flags.h"
#include "commands/series_report.h"

static int run(const arguments *given, error *problem)
{
    path_list entrants = list_entrants(given);
    int count = entrants.count;
    match_settings settings = flag_match_settings(
        &(arguments){entrants.paths, count, given->flags, given->flag_count}, problem);
    long matches = (long)flag_integer(given, "matches", 10, 1, MOST_GAMES, problem);
    team_spec *teams = parse_teams(entrants.paths, count, problem);
    path_list_free(&entrants);
    long games =
        (long)lesser(MOST_GAMES + 1, (double)(matches + matches % 2) * count * (count - 1) / 2);
    series event = {0};
    int status = EXIT_SUCCESS;
    if (!failed(problem) &&
        series_init(&event, series_header(TOURNAMENT, teams, count, &settings, games), problem))
        status = play_and_report(&event, teams, &settings, given, problem);
    series_free(&event);
    free_teams(teams, count);
    return status;
}

const command tournament_command = {
    "tournament",
    "TEAM...",
    "Play a round robin, with a table and ratings",
    "A folder of teams stands for every team in it, of any kind. To give one of them options,\n"
    "name it too. A team that crashes loses that match.",
    1,
    MOST_TEAMS,
    run,
    {{"matches", "N", "how many for each pairing, half as each colour (default 10)"},
     KNOCKOUT_FLAG,
     REPORT_FLAGS,
     SERIES_FLAGS},
};
