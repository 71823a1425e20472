/* What eight rollouts are worth: as the referee rules, or else as the value judges their ends. */
#ifndef SS_PLAN_SCORING_H
#define SS_PLAN_SCORING_H

#include <simurosot/skills.h>

#include "network/actions.h"
#include "network/network.h"

#define DISCOUNT 0.99 /* What is left of a goal's value after each action until it. */

/* What the author of a team adds to the value. */
typedef struct wishes {
    double caution, charge_cost, wariness;
    ss_value_term *term;
    void *context;
    bool aims;
    ss_vec aim;
} wishes;

enum {
    LONGEST_TRACK = 48
};

/* Eight rollouts from one state. */
typedef struct rollouts {
    const network *network;
    const play_state *start;
    const ss_physics *physics;
    const wishes *wishes;
    order orders[LANES][SS_ROBOTS]; /* The first of each robot. */
    int cycles;
    int answered_cycles; /* After these, every robot keeps its latest order. */

    /* One of ours may follow a track instead. The others then only answer by reflex. */
    int striker;                              /* Or NOBODY. */
    float track[LONGEST_TRACK + 1][3][LANES]; /* Its velocity and turn rate, if it met nothing. */
    int played[LANES];                        /* The cycle by which it has played the ball. */
} rollouts;

typedef struct scores {
    const rollouts *asked;
    unsigned open; /* The lanes in which play goes on. */
    int cycles;
    double kept;                        /* The discount so far. */
    float worth[LANES];                 /* As the value judges their ends. */
    double values[LANES];               /* In goals. */
    double blames[LANES][SS_TEAM_SIZE]; /* What our fouls, and the risks of them, take from that. */
    ss_ball balls[LANES];               /* At the end. */
    ss_ball shots[LANES];               /* When it has been played. */
    float clearances[LANES]; /* The least distance so far from the ball to an opponent, squared. */
} scores;

/* The value has never seen how a strike leaves the field, so it is not asked about one. */
static inline bool wants_only_goals(const rollouts *asked)
{
    return asked->striker != NOBODY && !asked->wishes->aims;
}

void ss_open_scores(scores *self, const rollouts *asked);
bool ss_rollout_needs_longer(const scores *self, const wide_worlds *now);
void ss_referee_lanes(scores *self, const wide_worlds *now);
void ss_close_scores(scores *self, const wide_worlds *now);

#endif
