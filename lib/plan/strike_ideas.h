/* The strikes that the search tries. They only need to be plausible: rollouts judge them. */
#ifndef SS_PLAN_STRIKE_IDEAS_H
#define SS_PLAN_STRIKE_IDEAS_H

#include <simurosot/random.h>

#include "plan/scoring.h"
#include "plan/situation.h"

/* At a point, or with NULL at the goal. */
ss_strike ss_fresh_strike(const situation *now, int robot, const ss_vec *aim, ss_random *random);

ss_strike ss_fresh_feint(const situation *now, int robot, ss_random *random);

void ss_vary_strike(ss_strike *plan, const situation *now, ss_random *random);

/* Turns a strike by as much as its shot missed a corner of the goal. False if it was far off. */
bool ss_aim_at_corner(ss_strike *plan, const ss_ball *shot, ss_random *random);

#endif
