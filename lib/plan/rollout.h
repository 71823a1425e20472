/* Playing our plans through in the physics, until just after the ball is next played by anyone.
 * Shots, passes, tackles, blocks and saves are all judged by this one rollout and its one value. */
#ifndef SS_PLAN_ROLLOUT_H
#define SS_PLAN_ROLLOUT_H

#include "plan/expectation.h"

typedef struct verdict {
    double value; /* In goals. */
    int work;     /* Roughly, the robots that were stepped in all its cycles together. */
    int toucher;  /* The first robot to play the ball, or NOBODY. */
    ss_ball ball; /* At the end. */
} verdict;

/* The robots in `planned` follow their intents from the start. */
verdict ss_play_through(const situation *now, expectation *others, const intent ours[SS_TEAM_SIZE],
                        unsigned planned);

#endif
