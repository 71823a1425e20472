/* The referee. It judges reported poses, as the real ones do. See docs/rules.md. */
#ifndef SS_GAME_REFEREE_H
#define SS_GAME_REFEREE_H

#include "game/fouls.h"

typedef struct ruling {
    ss_reason call;
    colour against;     /* Who fouled or conceded. */
    ss_restart restart; /* As yellow sees it. */
    bool costs_goal;    /* A goal, or a team's every fourth wall push. */
    int robot;          /* The one that fouled, or SS_NO_ROBOT. */
} ruling;

enum {
    LONGEST_STALEMATE = 660
};

typedef struct referee {
    const rule_book *book;
    int allowance;     /* The book's, except for logs from an older host. */
    unsigned waived;   /* As in the game's settings. */
    bool changed_ends; /* The real host's left is then our right. */

    crowding defenders[2], attackers[2]; /* By the colour of the goal. */
    int keepers[2];
    int wall_pushes[2];
    int deadlock_cycles, slow_cycles;
    ss_vec last_ball;

    ss_vec history[LONGEST_STALEMATE];
    long history_count;
    long last_far; /* A position that was far from the ball; it usually still is. */
} referee;

void ss_referee_init(referee *self, ss_rules rules);

/* Call once a cycle of play. */
ruling ss_referee_judge(referee *self, const frame *seen);

/* Call with the poses after every restart. */
void ss_referee_restarted(referee *self, const frame *placed);

typedef enum kick_outcome {
    KICK_GOES_ON,
    KICK_SCORED,
    KICK_MISSED
} kick_outcome;

typedef struct kick {
    const rule_book *book;
    colour taker;
    int players[2]; /* Each side's one robot that may move. */
    int cycles;
    bool reached_goal_area;
    bool fouled;   /* It was decided by... */
    int bystander; /* ...this robot, which moved. */
} kick;

/* Call each cycle of a shoot-out. The Middle League's other robots are stopped here; Simuro5v5's
 * are a foul. */
kick_outcome ss_judge_kick(kick *self, ss_vec ball, ss_wheels wheels[SS_ROBOTS]);

/* `first` and `second` are the two sides' goals. */
bool ss_shoot_out_is_over(const rule_book *book, int kicks, int first, int second);

#endif
