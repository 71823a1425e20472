#include "commands/commands.h"
#include "commands/recorder.h"

static int run(const arguments *given, error *problem)
{
    match_settings settings = flag_match_settings(given, problem);
    settings.game.allow_draw = flag_text(given, "allow-draw") != NULL;
    SCOPED(roster) named = parse_teams(given->words, 2, problem);
    const team_spec *teams[2] = {[BLUE] = &named.teams[0], [YELLOW] = &named.teams[1]};
    SCOPED_BY(recorder_close, recorder) tape = {0};
    match_result result;
    catch_interrupts();
    if (failed(problem) || !recorder_open(&tape, given, NULL, teams, &settings.game, problem) ||
        !play_match(teams, &settings, &tape.watcher, &result, problem))
        return EXIT_BAD_INPUT;
    for (colour side = YELLOW; side <= BLUE; side++)
        warn_of_pace(teams[side]->label, &result.paces[side], settings.game.rules);
    report_match(teams, &settings, &result, flag_text(given, "json"));
    recorder_finish(&tape, &result, problem);
    return result.is_forfeit ? EXIT_NEGATIVE : EXIT_SUCCESS;
}

const command match_command = {
    "match",
    "BLUE YELLOW",
    "Play one match",
    "A module given by path runs in a child process, under Wine if it is a DLL. If it\n"
    "crashes, hangs or exits, it loses, and the exit status is 1.",
    run,
    {MATCH_FLAGS,
     {"allow-draw", NULL, "stop at full time: no overtime and no shoot-out"},
     RECORDER_FLAGS,
     JSON_FLAG},
};
