/* What a player of the nearest-player team decides to do, and where. */
#ifndef NEAREST_CHOICE_H
#define NEAREST_CHOICE_H

#include <simurosot/simurosot.h>

typedef enum action {
    WAIT,
    RUN,
    CLOSE_IN,
    TACKLE,
    SUPPORT,
    RUN_AHEAD,
    SHOOT,
    PASS,
    DRIBBLE
} action;

/* The places are fixed when the choice is made, so a slow thinker acts on old news. */
typedef struct choice {
    action action;
    ss_vec place; /* Where to go, or where the ball is expected. */
    ss_vec aim;   /* Where to play it. */
} choice;

/* `distances` holds every robot's distance to the ball. */
choice choose(const ss_view *view, int player, const double distances[SS_ROBOTS],
              ss_random *random);

#endif
