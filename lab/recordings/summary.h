/* What happened in a recording. Real logs hold neither score nor rulings, so those are worked out.
 */
#ifndef LAB_RECORDINGS_SUMMARY_H
#define LAB_RECORDINGS_SUMMARY_H

#include <simurosot/team.h>

#include "recordings/recording.h"
#include "settings/names.h"

typedef struct log_event {
    long cycle;
    bool is_goal;
    ss_restart_kind kind; /* Of a restart. */
    colour side;          /* Scorer or taker. */
} log_event;

typedef struct summary {
    long records;
    int goals[2];
    int restarts[2][RESTART_KINDS];
    long possession[2]; /* Cycles in which the side was the last to have touched. */
    log_event *events;
    int event_count;

    long crossing; /* The record in which the ball entered a goal, or -1. */
    colour crossed_by;
    int holder; /* A colour, or -1. */
    ss_vec previous_ball;
    int state;
} summary;

/* The restart that a record's sticky codes name, as yellow sees it. False if they name none. */
bool restart_of_record(const record *cycle, ss_restart *restart);

/* Start from a zeroed summary. Call after each recording_next, and finish at the end. */
void summary_add(summary *total, const recording *source);
void summary_finish(summary *total);
void summary_free(summary *total);

#endif
