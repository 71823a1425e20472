/* The part of a job that was not measured. Every command that plays reports through this. */
#ifndef LAB_MATCHES_SHORTFALL_H
#define LAB_MATCHES_SHORTFALL_H

#include "text/error.h"

typedef struct shortfall {
    long missing, wanted;
    const char *units; /* Such as "matches". */
    error why;
} shortfall;

/* The first cause is kept. */
static inline void note_team_fault(error *why, const char *team, int cycle, const char *cause)
{
    if (!failed(why))
        set_error(why, "%s, in cycle %d, %s", team, cycle, cause);
}

#endif
