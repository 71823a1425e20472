/* The rules of the two shoot-outs. */
#ifndef SS_GAME_SHOOT_OUT_H
#define SS_GAME_SHOOT_OUT_H

#include "core/frame.h"
#include "core/rule_book.h"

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

/* Call each cycle. The Middle League's other robots are stopped here; Simuro5v5's are a foul. */
kick_outcome ss_judge_kick(kick *self, ss_vec ball, ss_wheels wheels[SS_ROBOTS]);

/* `first` and `second` are the two sides' goals. */
bool ss_shoot_out_is_over(const rule_book *book, int kicks, int first, int second);

#endif
