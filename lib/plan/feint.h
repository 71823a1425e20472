/* A soft touch towards one post, and then a shot at the other. It needs time, and a keeper that
 * runs to where the ball will cross. Self-play has too little of that for the networks to learn it.
 */
#ifndef SS_PLAN_FEINT_H
#define SS_PLAN_FEINT_H

#include "plan/situation.h"

#define FEINT_WORTH 0.9
#define BEST_FEINT_SPEED 0.6
#define FASTEST_FEINT 1.3
#define NEAREST_FEINT 17.0 /* From the keeper's line. Nearer, there is no room for the shot. */
#define LURING_Y 14.0
#define SPEED_FLAW 0.35 /* Quality lost for each cm a cycle: the shot gets harder to line up. */
#define DRIFT_FLAW 0.1

enum {
    FEINT_CYCLES = 12,  /* Until the keeper is at the post. */
    LURING_CYCLES = 30, /* So long the robot waits for its shot. */
    LONGEST_LURE = 52,  /* Keepers ignore a ball that needs more cycles to arrive. */
    FEINT_LEAD = 30     /* Over their field players. */
};

static inline bool may_feint(const situation *now, int robot)
{
    return now->their_keeper != NOBODY && now->state.kick == 0 &&
           now->their_arrival > now->arrivals[robot] + FEINT_LEAD &&
           fabs(now->ball.y) < SS_GOAL_Y &&
           ss_length(now->view.world.ball.velocity) < BEST_FEINT_SPEED;
}

/* From 0, for a ball that draws no keeper away, to 1. */
static inline double feint_quality(const situation *now, ss_ball ball)
{
    if (ss_length(ball.velocity) > 2 * FASTEST_FEINT)
        return 0;
    for (int t = 0; t < FEINT_CYCLES; t++)
        ss_ball_step(now->physics, &ball);
    ss_vec velocity = ball.velocity;
    double run = -KEEPER_LINE - ball.position.x;
    bool lures = run > NEAREST_FEINT && run < LONGEST_LURE * velocity.x &&
                 ss_length(velocity) < FASTEST_FEINT && fabs(ball.position.y) < SS_GOAL_Y - 2 &&
                 fabs(ball.position.y + velocity.y * run / velocity.x) > LURING_Y;
    return lures ? 1 - SPEED_FLAW * fabs(velocity.x - BEST_FEINT_SPEED) -
                       DRIFT_FLAW * fabs(velocity.y)
                 : 0;
}

#endif
