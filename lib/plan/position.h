/* All that the networks are told. We defend the left, and have robots 0-4. */
#ifndef SS_PLAN_POSITION_H
#define SS_PLAN_POSITION_H

#include <simurosot/team.h>

enum {
    NOBODY = -1
};

typedef struct position {
    ss_world world;
    ss_rules rules;
    unsigned playing;             /* The robots that are on the field and may move. */
    int keepers[2];               /* Ours and theirs, or NOBODY. */
    double liveliness[SS_ROBOTS]; /* From 0 for a robot that has stood for long, to 1. */
    int kick;                     /* In a shoot-out, 1 if we take the kick and -1 if they do. */
    int kick_cycles;              /* Those that are left of it. */
    int delay;
} position;

/* Sets of robots are bit masks. */
static inline bool has(unsigned robots, int robot)
{
    return robots >> robot & 1;
}

/* Brings a position up to date with a view that is `cycles` later. It keeps our keeper. */
void ss_follow_position(position *self, const ss_view *view, int cycles);

/* Before the first view. */
position ss_first_position(void);

#endif
