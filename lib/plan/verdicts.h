/* What eight rollouts are worth: as the referee rules, or else as the value judges their ends. */
#ifndef SS_PLAN_VERDICTS_H
#define SS_PLAN_VERDICTS_H

#include <simurosot/skills.h>

#include "plan/moves.h"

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

struct trial {
    const position *start;
    const ss_physics *physics;
    const wishes *wishes;
    order orders[LANES][SS_ROBOTS]; /* The first of each robot. */
    int cycles;
    int answered_cycles; /* After these, every robot keeps its latest order. */

    /* One of ours may follow a track instead. The others then only answer by reflex. */
    int striker;                              /* Or NOBODY. */
    float track[LONGEST_TRACK + 1][3][LANES]; /* Its velocity and turn rate, if it met nothing. */
    int played[LANES];                        /* The cycle by which it has played the ball. */
};

struct verdicts {
    const trial *asked;
    unsigned open; /* The lanes in which play goes on. */
    int cycles;
    double kept; /* The discount so far. */
    float worth[2][LANES];
    double values[LANES];               /* In goals. */
    double blames[LANES][SS_TEAM_SIZE]; /* What our fouls, and the risks of them, take from that. */
    ss_ball balls[LANES];               /* At the end. */
    ss_ball shots[LANES];               /* When it has been played. */
    float clearances[LANES]; /* The least distance so far from the ball to an opponent, squared. */
};

/* The value has never seen how a strike leaves the field, so it is not asked about one. */
static inline bool wants_only_goals(const trial *asked)
{
    return asked->striker != NOBODY && !asked->wishes->aims;
}

/* `rows` are the worlds of batch/bodies.h. */
void ss_open_verdicts(verdicts *self, const trial *asked);
bool ss_rollout_needs_longer(const verdicts *self, const float rows[][LANES]);
void ss_referee_lanes(verdicts *self, const float rows[][LANES]);
void ss_close_verdicts(verdicts *self, const float rows[][LANES]);

#endif
