/* Rollouts. The first actions are given, and after them the robots near the ball, of both sides, go
 * on as the policy says. The value judges where that ends. */
#ifndef SS_PLAN_ROLLOUT_H
#define SS_PLAN_ROLLOUT_H

#include "plan/scoring.h"

void ss_roll_out(const rollouts *asked, scores *found);

#endif
