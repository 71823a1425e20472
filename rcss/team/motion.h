/* From a choice to this cycle's command. */
#ifndef RCSS_TEAM_MOTION_H
#define RCSS_TEAM_MOTION_H

#include "mind.h"

typedef enum verb {
    DO_NOTHING,
    DO_MOVE,
    DO_DASH,
    DO_TURN,
    DO_KICK,
    DO_CATCH,
    DO_TACKLE
} verb;

typedef struct order {
    verb what;
    double power, direction;
    ss_vec place;
    double neck; /* By how much to turn it. */
} order;

/* Observes, chooses if it is time to, and gives the commands. */
order play_cycle(mind *self);

#endif
