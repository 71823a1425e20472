/* How late a host obeys commands, from a recording that has them. */
#ifndef LAB_FIDELITY_DELAY_H
#define LAB_FIDELITY_DELAY_H

#include "recordings/recording.h"

enum {
    UNKNOWN_DELAY = -1
};

/* For each delay, the moves that it explains and another does not. */
typedef struct delay_votes {
    long votes[SS_MAX_DELAY + 1];
    bool served;
} delay_votes;

/* A passage_visitor whose context is that. */
void delay_measure(const passage *play, void *context);

/* UNKNOWN_DELAY unless one delay is clearly the best. */
int measured_delay(const delay_votes *counted);

#endif
