/* Feeding a recording through a module. Its commands change nothing. */
#ifndef LAB_MATCHES_REPLAY_H
#define LAB_MATCHES_REPLAY_H

#include "players/player.h"
#include "recordings/record.h"

typedef struct replay_result {
    long cycles;
    uint64_t hash; /* Of the wheel speeds. */
    double seconds, slowest_seconds;
    bool compared;         /* The recording has commands of its own... */
    long differing;        /* ...from which the team's differ in this many cycles... */
    long first_difference; /* ...the first of which is this. */
    incident_log incidents;
} replay_result;

/* Gets each record with the team's commands in its wheels. */
typedef void replay_visitor(void *context, long cycle, const record *commanded);

typedef struct replay_job {
    const char *path;
    const ss_game_settings *assumed; /* As in recording_open. */
    colour side;
    replay_visitor *visit; /* Optional. */
    void *context;
} replay_job;

/* Tells the team all that a match does. A fault ends the replay; it is in the incidents. */
bool replay_match(player *team, const replay_job *job, replay_result *result, error *problem);

#endif
