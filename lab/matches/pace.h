/* Whether a team answers within the real host's cycle. Times are by the wall clock, so they are
 * kept out of hashes and verdicts. */
#ifndef LAB_MATCHES_PACE_H
#define LAB_MATCHES_PACE_H

#include "recordings/record.h"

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
void time_calls(call_pace paces[2], ss_rules rules, long cycle, const record_detail *detail);

/* Any machine delays a few calls of any team, and a busy one delays many. */
bool is_too_slow(const call_pace *own);

#endif
