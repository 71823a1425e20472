/* The score and the clock, worked out from what a real host does. No host tells them. */
#ifndef SS_SENSING_SCOREBOARD_H
#define SS_SENSING_SCOREBOARD_H

#include <simurosot/team.h>

/* All zero is a scoreboard that has seen nothing. */
typedef struct scoreboard {
    int goals[2], shoot_out_goals[2];
    bool from_the_start; /* The first half was announced. */
    bool timed;          /* A period was announced. */
    ss_period period;
    int period_cycles;
    bool period_is_new; /* The next restart opens it. */
    bool has_ball;
    ss_ball ball; /* As it was last seen. */
} scoreboard;

void ss_scoreboard_period(scoreboard *self, ss_period period);

/* Call with the view of every cycle of play. */
void ss_scoreboard_observe(scoreboard *self, const ss_view *view, const ss_ball *reported);

/* Writes the view's score. */
void ss_scoreboard_show(const scoreboard *self, ss_view *view);

#endif
