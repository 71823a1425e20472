/* What the events of a step are worth to each side. */
#ifndef LAB_ENVIRONMENT_REWARDS_H
#define LAB_ENVIRONMENT_REWARDS_H

#include "environment/environment.h"

/* Counts an event. With `shaped`, a foul or a stall also costs something. */
void count_event(const ss_event *event, ss_rules rules, bool shaped, outcome results[2]);

/* Adds the goals, and what the play between two worlds has brought. */
void reward_play(const ss_world *before, const ss_game *game, bool shaped, outcome results[2]);

#endif
