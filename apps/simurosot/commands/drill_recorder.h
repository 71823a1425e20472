/* The trials of a drill that are worth seeing, kept as they are played, for a page and a recording.
 */
#ifndef APP_COMMANDS_DRILL_RECORDER_H
#define APP_COMMANDS_DRILL_RECORDER_H

#include "commands/recorder.h"
#include "drills/drill.h"

/* clang-format off */
#define DRILL_RECORDER_FLAGS \
    {"view", NULL, "write a replay page of some trials, failures first"}, \
    {"output", "FILE.html", "where that page goes (default drill.html)", 'o'}, \
    {"record", "FILE", "record those trials one after another, as FILE.ssr or FILE.rlg"}, \
    {"keep", "N", "how many trials of each team these two hold (default 20)", 0, {"view", "output", "record"}}
/* clang-format on */

typedef struct kept_trial {
    trial played;
    struct kept_cycle *cycles;
    int count;
} kept_trial;

typedef struct drill_recorder {
    bool wanted;
    int most;
    bool names_files;    /* The trials come from a set. */
    const char *against; /* NULL if each scenario has its own opponent. */
    recorder tape;
    long recorded;       /* Cycles so far. */
    match_ending ending; /* Of the recording, whose score runs on from trial to trial. */

    const char *team;
    int team_number, shown;
    kept_trial current;
    kept_trial *successes; /* They wait, since failures come first. */
    int success_count;
    long waiting_cycles;
} drill_recorder;

/* It does nothing unless the flags ask for it. To finish, commit its tape with its ending. */
bool drill_recorder_open(drill_recorder *self, const arguments *given, const scenario_set *set,
                         const ss_game_settings *game, error *problem);

void drill_recorder_begin_team(drill_recorder *self, const char *name);
void drill_recorder_cycle(drill_recorder *self, const record *cycle);
void drill_recorder_trial(drill_recorder *self, const trial *done);
void drill_recorder_end_team(drill_recorder *self);

void drill_recorder_close(drill_recorder *self);

#endif
