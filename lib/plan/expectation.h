/* Where all robots are expected to go while nobody touches the ball. It is worked out once a
 * cycle, so a rollout needs the physics only for the robots that come near its own play. */
#ifndef SS_PLAN_EXPECTATION_H
#define SS_PLAN_EXPECTATION_H

#include "plan/routine.h"

enum {
    LONGEST_ROLLOUT = 56
};

typedef struct expectation {
    ss_robot robots[LONGEST_ROLLOUT + 1][SS_ROBOTS];
    int known; /* Cycles that are filled in. Set it to 0 for a new situation. */
} expectation;

void ss_extend_expectation(expectation *self, const situation *now,
                           const intent ours[SS_TEAM_SIZE]);

static inline const ss_robot *expected_at(expectation *self, const situation *now,
                                          const intent ours[SS_TEAM_SIZE], int t)
{
    while (self->known <= t)
        ss_extend_expectation(self, now, ours);
    return self->robots[t];
}

#endif
