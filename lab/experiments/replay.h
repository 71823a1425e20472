/* Feeding a recording through a module. Its commands change nothing. */
#ifndef LAB_EXPERIMENTS_REPLAY_H
#define LAB_EXPERIMENTS_REPLAY_H

#include "formats/record.h"
#include "players/player.h"

typedef struct replay_result {
    long cycles;
    uint64_t hash; /* Of the wheel speeds. */
    double seconds, slowest_seconds;
    bool compared;         /* The recording has commands of its own... */
    long differing;        /* ...from which the team's differ in this many cycles... */
    long first_difference; /* ...the first of which is this. */
    incident_log incidents;
} replay_result;

/* Gets each record with the team's commands in its wheels. False stops the replay. */
typedef bool replay_visitor(void *context, long cycle, const record *commanded);

/* Tells the team all that a match does. The player must have been started as `setup` says. A fault
 * ends the replay; it is in the incidents. */
bool replay_match(player *team, const player_setup *setup, const char *path, replay_visitor *visit,
                  void *context, replay_result *result, error *problem);

/* As that, but the team is only asked for wheels, in every cycle. Old baselines were made so. */
bool replay_log(player *team, colour side, const char *path, replay_visitor *visit, void *context,
                replay_result *result, error *problem);

#endif
