/* Feeding a recording through a module. Its commands change nothing. */
#ifndef LAB_EXPERIMENTS_REPLAY_H
#define LAB_EXPERIMENTS_REPLAY_H

#include "formats/record.h"
#include "players/player.h"

typedef struct replay_result {
    long cycles;
    uint64_t hash; /* Of the wheel speeds. */
    double seconds, slowest_seconds;
    incident_log incidents;
} replay_result;

/* Gets each record with the team's commands in its wheels. False stops the replay. */
typedef bool replay_visitor(void *context, long cycle, const record *commanded);

/* The player must have been started as `side`. A fault ends the replay; it is in the incidents. */
bool replay_log(player *team, colour side, const char *path, replay_visitor *visit, void *context,
                replay_result *result, error *problem);

#endif
