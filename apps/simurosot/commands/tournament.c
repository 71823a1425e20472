#include "commands/commands.h"
#include "commands/series_flags.h"
#include "commands/series_report.h"

static int run(const arguments *given, error *problem)
{
    SCOPED(path_list) entrants = list_entrants(given);
    int count = entrants.count;
    match_settings settings = flag_game(given, (game_sources){entrants.paths, count}, problem);
    long matches = (long)flag_integer(given, "matches", 10, 1, MOST_GAMES, problem);
    SCOPED(roster) all = parse_teams(entrants.paths, count, problem);
    long games =
        (long)lesser(MOST_GAMES + 1, (double)(matches + matches % 2) * count * (count - 1) / 2);
    SCOPED(series) event = {0};
    if (failed(problem) ||
        !series_init(&event, series_header(TOURNAMENT, all.teams, count, &settings, games),
                     problem))
        return EXIT_BAD_INPUT;
    return play_and_report(&event, all.teams, &settings, given, problem);
}

const command tournament_command = {
    "tournament",
    "TEAM...",
    "Play a round robin, with a table and ratings",
    "A folder of teams stands for every team in it, of any kind. To give one of them options,\n"
    "name it too. A team that crashes loses that match.",
    run,
    {{"matches", "N", "how many for each pairing, half as each colour (default 10)"},
     KNOCKOUT_FLAG,
     REPORT_FLAGS,
     SERIES_FLAGS},
};
