/* One player of the team, from joining to bye. */
#ifndef RCSS_TEAM_PLAYER_H
#define RCSS_TEAM_PLAYER_H

#include <pthread.h>
#include <stdatomic.h>

#include "mind.h"

typedef struct player {
    rcss_client *client;
    mind mind;
    pthread_t thread;
    rcss_status status; /* How its match ended. */
    /* By the server's own counts: cycles, and those in which no command of ours arrived. */
    long cycles, missed_cycles;
    int command_errors;
    int penalties_for, penalties_against; /* Scored in a shoot-out. */
} player;

/* Joins, and plays in a thread of its own. The mind's role, period and random numbers must be set.
 */
rcss_status player_start(player *self, const char *team);

/* Makes every player leave after its next cycle. */
extern atomic_bool called_off;

#endif
