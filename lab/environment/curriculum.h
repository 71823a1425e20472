/* Random starts for learning, most of them near the moments that decide goals. */
#ifndef LAB_ENVIRONMENT_CURRICULUM_H
#define LAB_ENVIRONMENT_CURRICULUM_H

#include <simurosot/game.h>
#include <simurosot/random.h>

#include "environment/environment.h"

/* How a blue robot plays in place of its network. Any other number is an action that it repeats. */
enum {
    NO_HABIT = -1,
    RUSHES = -2 /* It guards, but runs at a ball that is near the goal, whoever is in the way. */
};

typedef enum start_kind {
    OPEN_PLAY,
    CHANCE,
    BLOCKED, /* At a wall or a post, with opponents in the way. */
    SET_PIECE,
    SHOOT_OUT,
    FAILURE, /* Shortly before a goal against, a foul or a stall in an earlier episode. */
    START_KINDS
} start_kind;

typedef struct drawn_start {
    start_kind kind;
    ss_world world;
    ss_restart restart;
    int habits[SS_TEAM_SIZE];
    double blue_speed; /* The most. Against equals, goals are too rare to learn much from. */
    int cycles;
} drawn_start;

static inline bool by_chance(ss_random *random, double share)
{
    return ss_random_between(random, 0, 1) < share;
}

static inline int pick(ss_random *random, int choices)
{
    return (int)ss_random_between(random, 0, choices);
}

drawn_start draw_start(ss_random *random, const curriculum *course, bool full_teams);

#endif
