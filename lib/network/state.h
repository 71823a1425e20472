/* All that the networks are told. We defend the left, and have robots 0-4. */
#ifndef SS_NETWORK_STATE_H
#define SS_NETWORK_STATE_H

#include <simurosot/team.h>

#include "wide/worlds.h"

#define STALL_DISTANCE 6.0

enum {
    NOBODY = -1
};

typedef struct play_state {
    ss_world world;
    ss_rules rules;
    unsigned playing;             /* The robots that are on the field and may move. */
    int keepers[2];               /* Ours and theirs, or NOBODY. */
    double liveliness[SS_ROBOTS]; /* From 0 for a robot that has stood for long, to 1. */
    int kick;                     /* In a shoot-out, 1 if we take the kick and -1 if they do. */
    int kick_cycles;              /* Those that are left of it. */
    int delay;
    /* Where the ball has lately rolled, from -1 at our goal to 1 at theirs. It tells a team that
     * only defends from one that would punish a risk. */
    double territory;
    int stall; /* Cycles for which the ball has stayed within STALL_DISTANCE of a point. */
    ss_vec stalled_at;
} play_state;

/* From 0 to 1. A scrum can hold the ball in a corner for minutes, and that shows no team's
 * strength. */
static inline double ball_liveliness(const ss_ball *ball)
{
    return lesser(1, ss_dot(ball->velocity, ball->velocity));
}

static inline double territory_after(double territory, const ss_ball *ball, int cycles)
{
    const double remembered_cycles = 1000;
    return territory + cycles * ball_liveliness(ball) / remembered_cycles *
                           (ball->position.x / SS_FIELD_X - territory);
}

/* Brings a state up to date with a view that is `cycles` later. It keeps our keeper. */
void ss_follow_state(play_state *self, const ss_view *view, int cycles);

/* Before the first view. */
play_state ss_first_state(void);

#endif
