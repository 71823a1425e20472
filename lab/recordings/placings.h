/* What a record says of a restart. */
#ifndef LAB_RECORDINGS_PLACINGS_H
#define LAB_RECORDINGS_PLACINGS_H

#include "recordings/record.h"

/* Sets the state and the owner. `restart` is as yellow sees it. */
void mark_restart(record *cycle, const ss_restart *restart);

/* Works out what both sides were asked, for a recording that shows only where they were `placed`.
 * `stale` is the frame before. The answers are not known. */
void infer_placings(record_detail *detail, ss_rules rules, const frame *stale, const frame *placed,
                    ss_restart found, ss_reason reason);

#endif
