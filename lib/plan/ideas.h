/* The plans that the search tries. They only need to be plausible: rollouts judge them. */
#ifndef SS_PLAN_IDEAS_H
#define SS_PLAN_IDEAS_H

#include "plan/rollout.h"

/* The quickest arc shot at the more open corner. */
routine ss_plain_shot(const situation *now, int robot);

routine ss_fresh_strike(const situation *now, int robot, ss_random *random);
void ss_vary_strike(ss_strike *plan, const situation *now, ss_random *random);

/* Turns a strike by as much as its rollout missed a corner of the goal. False if it was far off. */
bool ss_aim_at_corner(ss_strike *plan, const verdict *tried, ss_random *random);

routine ss_fresh_moves(const situation *now, int robot, ss_random *random);
void ss_vary_moves(routine *plan, const situation *now, int robot, ss_random *random);

#endif
