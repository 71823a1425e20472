/* Works out what a host told the teams, for recordings that hold only poses and restart codes. */
#ifndef LAB_EXPERIMENTS_RESTAGE_H
#define LAB_EXPERIMENTS_RESTAGE_H

#include "formats/recording.h"

typedef struct stoppage {
    long cycle; /* The first of the passage that follows. */
    ss_restart_kind kind;
    int scorer; /* The colour whose goal caused it, or -1. */
} stoppage;

typedef struct restaging {
    ss_rules rules;
    stoppage *stoppages;
    int count, next;
    int half_cycles;
    frame previous;
    record_detail detail;
} restaging;

/* Reads the whole file once, since a whistle shows only in the restart that follows it. */
bool restage_begin(restaging *stage, const char *path, ss_rules rules, error *problem);

/* Call with each record in turn. Of the detail, the world and the drawings are not filled. */
const record_detail *restage(restaging *stage, const record *now, long cycle);

void restage_free(restaging *stage);

#endif
