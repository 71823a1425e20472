/* The entries of a Simuro5v5 replay, one at a time and in our units. */
#ifndef LAB_RECORDINGS_V5_TICK_H
#define LAB_RECORDINGS_V5_TICK_H

#include "core/frame.h"
#include "recordings/json_list.h"

/* The host swaps the teams' colours at half time. Here they keep those of the first half. The host
 * records a tick before it judges it and asks the teams, so some fields are of the tick before. */
typedef struct v5_tick {
    ss_world world;
    ss_period period;
    int age;      /* Ticks since the period began. */
    int goals[2]; /* With those of a shoot-out. */

    ss_wheels last_wheels[SS_ROBOTS]; /* All 0 unless the host's DetailExport was set. */
    bool ruled;
    ss_restart restart; /* That the ruling gave, as yellow sees it. */
} v5_tick;

/* The next entry that holds a tick of play. False at the end, or with an error. */
bool next_v5_tick(json_list *entries, v5_tick *tick, error *problem);

#endif
