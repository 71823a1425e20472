/* One trial of a scenario, which is one play from a drawn start: how it starts and is judged. The
 * tested team has yellow's place in the game, whatever colour it is told. */
#ifndef LAB_DRILLS_TRIAL_H
#define LAB_DRILLS_TRIAL_H

#include "matches/hosted_game.h"
#include "settings/scenario.h"

typedef struct team_roles {
    int keeper, kicker, penalty_taker;
} team_roles;

typedef struct trial {
    const scenario *drill;
    int index;
    colour side; /* That the tested team is told: yellow in even trials, blue in odd ones. */
    uint64_t game_seed, team_seeds[2];
    ss_world start;
    unsigned frozen; /* A bit for each robot. */

    int cycles;
    int shot_cycle; /* When a touch first sent the ball towards the goal mouth, or -1. */
    bool success, scored, conceded;
    ss_event ruling;   /* What ended it; an SS_EVENT_END if the time ran out. */
    const char *fault; /* NULL, unless this cut it short... */
    colour faulted;    /* ...in the team of this side. */
} trial;

/* The start depends only on the seed and the index. The keepers are robot 0, and the kickers 4. */
bool trial_draw(trial *next, const scenario *drill, uint64_t seed, uint64_t index, error *problem);

/* Where a team would stand against the default formation. False on a fault. */
bool ask_formation(player *team, const ss_restart *restart, ss_formation *given);

/* Has a team place for a kick-off and two penalties, to see whom it chooses. False on a fault. */
bool ask_roles(player *team, team_roles *roles);

/* Gives one side's parts to the robots of its choice, if the scenario names them by role. */
void trial_cast(trial *next, colour side, team_roles roles);

/* Starts the game and the host's players, and tells them the restart. False on a fault. */
bool trial_start(const trial *next, hosted_game *host, ss_game_settings game);

void trial_hold_frozen(const trial *current, hosted_game *host); /* Brakes them for a cycle. */

/* Plays a started trial to its end, and judges it. `show` gets each cycle. False on a fault. */
bool trial_play(trial *current, hosted_game *host, void show(void *, const trial *, const record *),
                void *context);

void trial_judge(trial *done, const hosted_game *host); /* Once it has ended. */

typedef struct verdict_text {
    char text[96];
} verdict_text;

/* What ended a trial, as the tested team sees it, such as "the time ran out". */
verdict_text describe_ruling(const ss_event *event);

#endif
