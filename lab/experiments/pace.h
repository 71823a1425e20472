/* Whether a team answers within the real host's cycle. Times are by the wall clock, so they are
 * kept out of hashes and results. */
#ifndef LAB_EXPERIMENTS_PACE_H
#define LAB_EXPERIMENTS_PACE_H

#include "formats/record.h"

typedef struct call_pace {
    long calls, slow_calls;
    double slow_seconds; /* Of the slow calls together. */
    double slowest;
    long slowest_cycle;
} call_pace;

static inline double cycle_seconds(ss_rules rules)
{
    return 1 / ss_physics_constant(ss_physics_of(rules), SS_CYCLES_PER_SECOND);
}

/* `paces` is by colour, and starts zeroed. */
static inline void time_calls(call_pace paces[2], ss_rules rules, long cycle,
                              const record_detail *detail)
{
    for (colour side = YELLOW; side <= BLUE && !detail->whistled; side++) {
        call_pace *own = &paces[side];
        double seconds = detail->call_seconds[side];
        own->calls++;
        if (seconds <= cycle_seconds(rules))
            continue;
        own->slow_calls++;
        own->slow_seconds += seconds;
        own->slowest_cycle = seconds > own->slowest ? cycle : own->slowest_cycle;
        own->slowest = greater(own->slowest, seconds);
    }
}

/* A busy machine delays a few calls of any team. */
static inline bool is_too_slow(const call_pace *own)
{
    return own->slow_calls >= 10 && 100 * own->slow_calls >= own->calls;
}

#endif
