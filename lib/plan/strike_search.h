/* Looking for a strike that does better than the policy's actions. Those are too coarse to put a
 * flick into the corner of the goal. */
#ifndef SS_PLAN_STRIKE_SEARCH_H
#define SS_PLAN_STRIKE_SEARCH_H

#include "plan/search.h"
#include "plan/strike_ideas.h"

/* The best so far is kept from one decision to the next, and so improves. */
typedef struct strike_plan {
    int robot;
    ss_strike strike;
    double value;
    ss_ball ball;  /* Just after it. */
    bool followed; /* The robot obeys this, and not its order. */
    bool feints;
} strike_plan;

typedef struct strike_work {
    int batches;
    bool may_feint;
} strike_work;

static inline bool is_striking(const ss_strike *strike)
{
    return strike->cycles > strike->end;
}

/* `asked` has the first orders of all robots. */
void ss_improve_strike(strike_plan *best, const situation *now, rollouts *asked, strike_work work,
                       ss_random *random, search_counts *counts);

#endif
