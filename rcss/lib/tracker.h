/* Turns a player's messages into what it knows. */
#ifndef SS_RCSS_TRACKER_H
#define SS_RCSS_TRACKER_H

#include "parameters.h"

/* The effect that this cycle's command will have, if the server's counters confirm it. */
typedef struct intent {
    double turn;
    ss_vec kick;
    ss_vec place;
    bool moving;
} intent;

typedef struct tracker {
    rcss_state state;
    rcss_body body;
    char team[LONGEST_TEAM_NAME + 1], mode_name[48];
    parameters known;
    physics laws;
    intent intended;
    int bodies_asked_for;
    long cycles;
} tracker;

void rcss_tracker_start(tracker *world, const char *team, int number);

/* Whether the message began a cycle. A see must stay in place until the next one is given. */
bool rcss_tracker_update(tracker *world, const rcss_message *message);

void rcss_tracker_expect_turn(tracker *world, double moment);
void rcss_tracker_expect_kick(tracker *world, double power, double direction);
void rcss_tracker_expect_move(tracker *world, ss_vec place);

#endif
