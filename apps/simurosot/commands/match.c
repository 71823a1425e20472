#include <stdlib.h>

#include "cli/roster.h"
#include "commands/commands.h"
#include "commands/recorder.h"
#include "os/system.h"
#include "reports/report.h"

typedef struct pace_watcher {
    const watcher *tape;
    ss_rules rules;
    long cycle;
    call_pace paces[2];
} pace_watcher;

static bool time_and_record(void *context, record *cycle)
{
    pace_watcher *self = context;
    time_calls(self->paces, self->rules, self->cycle++, cycle->detail);
    return self->tape->watch(self->tape->context, cycle);
}

static int run(const arguments *given, error *problem)
{
    match_settings settings = flag_match_settings(given, problem);
    settings.game.allow_draw = flag_text(given, "allow-draw") != NULL;
    team_spec *parsed = parse_teams(given->words, 2, problem);
    const team_spec *teams[2] = {[BLUE] = &parsed[0], [YELLOW] = &parsed[1]};
    recorder tape = {0};
    match_result result = {0};
    pace_watcher seen = {&tape.watcher, settings.game.rules};
    catch_interrupts();
    if (!failed(problem) && recorder_open(&tape, given, NULL, teams, &settings.game, problem) &&
        play_match(teams, &settings, &(watcher){time_and_record, &seen, tape.watcher.wants_drawing},
                   &result, problem)) {
        for (colour side = YELLOW; side <= BLUE; side++)
            warn_of_pace(teams[side]->label, &seen.paces[side], seen.rules);
        report_match(teams, &settings, &result, flag_text(given, "json") != NULL);
        recorder_finish(&tape, &result, problem);
    }
    recorder_close(&tape);
    free_teams(parsed, 2);
    bool fault =
        has_faulted(&result.sides[BLUE].incidents) || has_faulted(&result.sides[YELLOW].incidents);
    return fault ? EXIT_NEGATIVE : EXIT_SUCCESS;
}

const command match_command = {
    "match",
    "BLUE YELLOW",
    "Play one match",
    "A module given by path runs in a child process, under Wine if it is a DLL. If it\n"
    "crashes, hangs or exits, it loses, and the exit status is 1.",
    2,
    2,
    run,
    {MATCH_FLAGS,
     {"allow-draw", NULL, "stop at full time: no overtime and no shoot-out"},
     RECORDER_FLAGS,
     JSON_FLAG},
};
