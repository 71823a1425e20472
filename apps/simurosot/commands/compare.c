#include <stdlib.h>
#include <string.h>

#include "cli/roster.h"
#include "commands/commands.h"
#include "commands/series_flags.h"
#include "commands/series_report.h"
#include "series/comparison.h"

static bool is_decided(const series *run, void *context)
{
    comparison *total = context;
    comparison_update(total, run);
    return total->is_over;
}

static int run(const arguments *given, error *problem)
{
    match_settings settings = flag_match_settings(given, problem);
    bool sequential = flag_text(given, "sprt") != NULL;
    double margin = flag_number(given, "margin", USUAL_MARGIN, 1, 400, problem);
    long matches =
        (long)flag_integer(given, "matches", sequential ? 20000 : 100, 1, MOST_GAMES / 2, problem);
    if (given->count > 2 && !flag_text(given, "against"))
        set_error(problem, "give two teams; opponents for both go after --against");
    int count;
    team_spec *teams = parse_with_opponents(given, &count, problem);

    series games = {0};
    comparison total = {0};
    int status = EXIT_SUCCESS;
    long rounded = (matches + 1) / 2 * (count > 2 ? 4 : 2);
    if (!failed(problem) &&
        series_init(&games, series_header(COMPARISON, teams, count, &settings, rounded), problem)) {
        json_object_set_new(games.header, "sprt", json_real(sequential ? margin : 0.0));
        games.is_decided = sequential ? is_decided : NULL;
        games.context = &total;
        status = play_and_report(&games, teams, &settings, given, problem);
    }
    json_decref(total.seen);
    series_free(&games);
    free_teams(teams, count);
    return status;
}

const command compare_command = {
    "compare",
    "NEW OLD",
    "Find out whether one team is better than another",
    "Plays each seed twice, with the colours swapped. The exit status is 1 if NEW is worse\n"
    "or if any team crashes, and otherwise 0. --report shows why it loses.",
    2,
    MOST_TEAMS,
    run,
    {{"against", "TEAM...", "let both play these teams, instead of each other"},
     {"matches", "N", "how many, made even (default 100); with --sprt, the most (20000)"},
     {"sprt", NULL, "stop as soon as the answer is known"},
     {"margin", "ELO", "the least difference that --sprt should find (default 50)", 0, "sprt"},
     {"require-better", NULL, "exit with 1 unless NEW is better"},
     KNOCKOUT_FLAG,
     REPORT_FLAGS,
     SERIES_FLAGS},
};
