/* What eight rollouts are worth: as the referee rules, or else as the value judges their ends. */
#ifndef SS_PLAN_SCORING_H
#define SS_PLAN_SCORING_H

#include <simurosot/skills.h>

#include "plan/guesses.h"

#define DISCOUNT 0.99 /* What is left of a goal's value after each action until it. */

/* What the author of a team adds to the value. */
typedef struct wishes {
    double caution, charge_cost, wariness;
    ss_value_term *term;
    void *context;
    bool aims;
    bool unopposed; /* Only then does the aim outweigh the fight for the ball. */
    ss_vec aim;
} wishes;

/* Eight rollouts from one state. */
typedef struct rollouts {
    const network *network;
    const play_state *start;
    const ss_physics *physics;
    const wishes *wishes;
    const guesses *guesses;
    order orders[LANES][SS_ROBOTS]; /* The first of each robot. */
    int cycles;
    int answered_cycles; /* After these, every robot keeps its latest order. */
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
} scores;

void ss_open_scores(scores *self, const rollouts *asked);
void ss_referee_lanes(scores *self, const wide_worlds *now);
void ss_close_scores(scores *self, const wide_worlds *now);

#endif
