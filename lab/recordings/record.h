/* One cycle of a match: as it is played, and as any kind of recording gives it back. */
#ifndef LAB_RECORDINGS_RECORD_H
#define LAB_RECORDINGS_RECORD_H

#include "core/canvas.h"
#include "core/frame.h"

enum {
    MOST_RECORD_EVENTS = 32
};

typedef struct event_list {
    ss_event items[MOST_RECORD_EVENTS];
    int count;
} event_list;

/* What one side was asked at a restart, and its answer before the referee corrected it. */
typedef struct placing {
    colour side;
    ss_reason reason; /* Why play had stopped. */
    frame stale;      /* What was on the field meanwhile. All three are in the side's frame. */
    ss_placement asked;
    ss_formation given;
} placing;

/* What only our own host knows of a cycle. */
typedef struct record_detail {
    ss_world world;
    ss_score score;
    bool whistled;     /* The teams were not asked, and their last commands stay in force. */
    event_list events; /* Since the record before. */
    placing placings[2];
    int placing_count;
    const ss_canvas *canvases[2]; /* In each team's own frame; NULL without drawing. */
    double call_seconds[2];       /* How long each team took to answer; 0 if it was not timed. */
} record_detail;

typedef struct record {
    frame poses;                 /* As reported, in the host's frame. May hold NaN. */
    int state, owner;            /* The classic gameState and whosBall; 0 in traces. */
    ss_wheels wheels[SS_ROBOTS]; /* What the teams then wrote; 0 if that is not known. */
    bool restarted;              /* The first record of a passage. */
    const record_detail *detail; /* NULL if there is none. Good until the next record. */
    bool unasked;                /* From visit_in_detail: the teams were not asked for wheels. */
    /* A served recording has no detail, but its host announced each period. */
    bool begins_period;
    ss_period period;
} record;

static inline void list_event(event_list *events, const ss_event *event)
{
    SS_ASSERT(events->count < MOST_RECORD_EVENTS, "an event would be lost");
    if (events->count < MOST_RECORD_EVENTS)
        events->items[events->count++] = *event;
}

/* Sets the state and the owner. `restart` is as yellow sees it. */
void mark_restart(record *cycle, const ss_restart *restart);

/* The inverse. The codes stay through a passage. False if they name no restart. */
bool restart_of_record(const record *cycle, ss_restart *restart);

/* Works out what both sides were asked, for a recording that shows only where they were `placed`.
 * `stale` is the frame before. The answers are not known. */
void infer_placings(record_detail *detail, ss_rules rules, const frame *stale, const frame *placed,
                    ss_restart found, ss_reason reason);

#endif
