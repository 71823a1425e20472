/* How near robots are to a foul. A rollout is only a guess, so a near miss has its price too. */
#ifndef SS_PLAN_HAZARDS_H
#define SS_PLAN_HAZARDS_H

#include "game/fouls.h"

/* In goals. */
#define PENALTY_COST 0.5
#define FOUL_COST 0.25

/* Every few of these fouls give the opponents a goal. */
static inline double wall_pushing_cost(const rule_book *book)
{
    return FOUL_COST + 1.0 / book->pushes_per_goal;
}

/* For each robot of a side, from 0 when it is safe to the cost of the foul when it is at the limit.
 * Headings are not read. Gives whether any is above 0. */
bool ss_find_hazards(const rule_book *book, const frame *seen, colour side, double charge_cost,
                     double hazards[SS_TEAM_SIZE]);

#endif
