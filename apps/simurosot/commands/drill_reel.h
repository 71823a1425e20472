/* The trials of a drill that are worth seeing, kept as they are played, for a page and a recording.
 */
#ifndef APP_COMMANDS_DRILL_REEL_H
#define APP_COMMANDS_DRILL_REEL_H

#include "commands/recorder.h"
#include "experiments/drill.h"

/* clang-format off */
#define REEL_FLAGS \
    {"view", NULL, "write a replay page of some trials, failures first"}, \
    {"output", "FILE.html", "where that page goes (default drill.html)", 'o'}, \
    {"record", "FILE", "record those trials one after another, as FILE.ssr or FILE.rlg"}, \
    {"keep", "N", "how many trials of each team these two hold (default 20)", 0, "view output record"}
/* clang-format on */

typedef struct kept_cycle kept_cycle;

typedef struct take {
    trial played;
    kept_cycle *cycles;
    int count;
    colour faulted;
} take;

typedef struct reel {
    bool wanted;
    int most;
    ss_game_settings game;
    bool names_files; /* The trials come from a set. */
    output html;
    page replay;
    recorder tape;
    long recorded;       /* Cycles so far. */
    match_ending ending; /* Of the recording, whose score runs on from trial to trial. */

    const char *team;
    int team_number, shown;
    take current;
    take *successes; /* They wait, since failures come first. */
    int success_count;
    long waiting_cycles;
} reel;

/* Start from a zeroed reel. It does nothing unless the flags ask for it. */
bool reel_open(reel *self, const arguments *given, const scenario_set *set,
               const ss_game_settings *game, error *problem);

void reel_begin_team(reel *self, const char *name);
void reel_cycle(reel *self, const record *cycle);

/* `fault` is NULL unless that, of this side, cut the trial short. */
void reel_trial(reel *self, const trial *done, colour side, const char *fault);
void reel_end_team(reel *self);

bool reel_finish(reel *self, error *problem);
void reel_close(reel *self);

#endif
