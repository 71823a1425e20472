/* All that the skills remember. */
#ifndef SS_PLAN_MEMORY_H
#define SS_PLAN_MEMORY_H

#include <simurosot/skills.h>

#include "plan/rollout.h"

/* A robot's attempt to get somewhere. */
typedef struct headway {
    ss_vec since; /* Where it was when it last got anywhere. */
    int cycles;
} headway;

struct ss_skills {
    situation now;
    bool started;
    ss_random random;
    ss_role roles[SS_TEAM_SIZE];
    headway headways[SS_TEAM_SIZE];

    intent intents[SS_TEAM_SIZE]; /* As they were at the start of this cycle. */
    routine next[SS_TEAM_SIZE];   /* What will be left of their plans after it. */
    unsigned planned;             /* The robots that take part in the search. */
    unsigned searched;            /* Those of them that have had their turn in this cycle. */
    unsigned wedging;             /* Those that push along a wall in this cycle instead. */
    bool judged;                  /* Whether `best` is the verdict on these intents. */
    verdict best;
    double credits[SS_TEAM_SIZE]; /* Work that each may do. What it overspends, it saves later. */
    expectation others;
};

/* Brings the memory up to date, if this is the first call with that view. */
const situation *ss_look_at(ss_skills *skills, const ss_view *view);

static inline bool is_ours(int robot)
{
    return robot >= 0 && robot < SS_TEAM_SIZE;
}

#endif
