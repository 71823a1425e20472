/* Defending at close quarters, where a strike's model of one robot and the ball says nothing.
 * The keeper and the field players at the ball are planned together, in the full physics. */
#ifndef ARCSHOT_SCRUM_H
#define ARCSHOT_SCRUM_H

#include "moves.h"

typedef struct scrum_plan {
    routine routines[SS_TEAM_SIZE];
} scrum_plan;

typedef struct scrum {
    ss_random random;
    scrum_plan plan;
    unsigned players; /* A bit for each of our robots in it; 0 when there is no scrum. */
} scrum;

/* Finds out who is in a scrum, and writes the wheels of those robots alone. */
void scrum_play(scrum *self, const situation *now, ss_wheels wheels[SS_TEAM_SIZE]);

#endif
