/* One cycle of a match log or of a trace. */
#ifndef LAB_FORMATS_RECORD_H
#define LAB_FORMATS_RECORD_H

#include "core/frame.h"

typedef struct record {
    frame poses;                 /* In the host's frame. May hold NaN. */
    int state, owner;            /* The classic gameState and whosBall; 0 in traces. */
    ss_wheels wheels[SS_ROBOTS]; /* What the teams then wrote; traces only. */
} record;

#endif
