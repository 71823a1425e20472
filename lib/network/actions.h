/* What a robot can choose to do for the next few cycles. The policy has a logit for each. */
#ifndef SS_NETWORK_ACTIONS_H
#define SS_NETWORK_ACTIONS_H

#include "network/observation.h"
#include "skills/order.h"

enum {
    ACTIONS = 48,
    ACTION_CYCLES = 3
};

/* Those that other code names. */
enum {
    ACTION_BRAKE,
    ACTION_AT_BALL,
    ACTION_ARC_SHOT,
    ACTION_FAR_ARC_SHOT,
    ACTION_GUARD,
    ACTION_SHADOW = ACTIONS - 1
};

const char *ss_action_name(int action);

/* Its kind, in a word for people. */
const char *ss_action_word(int action);

/* Gives ACTION_ARC_SHOT another aim, for the robot in one lane. Gives the speed at which the
 * ball already goes there, less that at which it strays. */
double ss_aim_arc_shot(observation *seen, int lane, ss_vec aim);

/* An action, made definite for the robot in one lane. */
order ss_order_for(const observation *seen, int lane, int action);

static inline int best_action(const float logits[ACTIONS])
{
    int best = 0;
    for (int action = 1; action < ACTIONS; action++)
        best = logits[action] > logits[best] ? action : best;
    return best;
}

#endif
