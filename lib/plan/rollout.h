/* Rollouts. The first actions are given, and after them the robots near the ball, of both sides, go
 * on as the policy or a guess says. The value judges where that ends. */
#ifndef SS_PLAN_ROLLOUT_H
#define SS_PLAN_ROLLOUT_H

#include "plan/scoring.h"

/* If the author has given an aim, this makes the arc shot at it the nearest robot's first choice.
 * Team-mates that are in its way then prefer to cover it. */
void ss_prefer_aim(const wishes *wished, observation *seen, int lane, int place,
                   float logits[ACTIONS]);

void ss_roll_out(const rollouts *asked, scores *found);

#endif
