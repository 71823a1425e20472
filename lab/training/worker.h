/* One thread's games. It plays a rollout in each, and finds the gradient of advantage actor-critic
 * learning: the policy moves towards the actions that went better than the value expected, and the
 * value towards what happened. */
#ifndef LAB_TRAINING_WORKER_H
#define LAB_TRAINING_WORKER_H

#include "training/model.h"
#include "training/recipe.h"

typedef struct opponent_tally {
    float cycles, goals[2], fouls; /* The learner's goals come first. */
} opponent_tally;

/* Sums over a rollout. They are all floats, so that they add up as the gradient does. */
typedef struct rollout_tally {
    float actions, entropy, states, squared_error;
    opponent_tally against[MOST_INGREDIENTS];
} rollout_tally;

/* The loss of one action, and the weights of its terms. */
typedef struct policy_loss {
    int action, imitated;
    float advantage, imitation, entropy;
} policy_loss;

/* Replaces the logarithms of the probabilities by the gradients of the logits. Gives the entropy.
 */
float policy_gradient(float logs[LOGITS], const float probabilities[LOGITS], policy_loss loss);

typedef struct worker worker;

/* It takes the environment over, which has two sides and planned learners. */
worker *worker_new(const recipe *plan, const model *learner, environment *games, uint64_t seed,
                   error *problem);
void worker_free(worker *self);

/* Adds to both. */
bool worker_learn(worker *self, float *gradient, rollout_tally *counts, error *problem);

#endif
