#include "commands/commands.h"
#include "commands/series_flags.h"
#include "commands/series_report.h"

static int run(const arguments *given, error *problem)
{
    match_settings settings = flag_match_settings(given, problem);
    bool sequential = flag_text(given, "sprt") != NULL;
    double margin = flag_number(given, "margin", USUAL_MARGIN, 1, 400, problem);
    long matches =
        (long)flag_integer(given, "matches", sequential ? 20000 : 100, 1, MOST_GAMES / 2, problem);
    SCOPED(roster) all = parse_with_opponents(given, problem);
    SCOPED(series) games = {0};
    long rounded = (matches + 1) / 2 * (all.count > 2 ? 4 : 2);
    if (failed(problem) ||
        !series_init(&games, series_header(COMPARISON, all.teams, all.count, &settings, rounded),
                     problem))
        return EXIT_BAD_INPUT;
    json_object_set_new(games.header, "sprt", json_real(sequential ? margin : 0.0));
    games.stops_early = sequential;
    return play_and_report(&games, all.teams, &settings, given, problem);
}

const command compare_command = {
    "compare",
    "NEW OLD [--against TEAM...]",
    "Find out whether one team is better than another",
    "Plays each seed twice, with the colours swapped. The exit status is 1 if NEW is worse\n"
    "or if any team crashes, and otherwise 0. --report shows why it loses.",
    run,
    {{"against", "TEAM...", "let both play these teams, instead of each other"},
     {"matches", "N", "how many, made even (default 100); with --sprt, the most (20000)"},
     {"sprt", NULL, "stop as soon as the answer is known"},
     {"margin", "ELO", "the least difference that --sprt should find (default 50)", 0, {"sprt"}},
     {"require-better", NULL, "exit with 1 unless NEW is better"},
     KNOCKOUT_FLAG,
     REPORT_FLAGS,
     SERIES_FLAGS},
};
