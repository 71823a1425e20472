/* What matters in a world, as the numbers that the value network reads: where the ball is going,
 * who gets there first and from which side, and whether a keeper can reach a shot.
 * The scales in it only bring each number near to the range of -1 to 1.
 * The weights are fitted to these, so any change here needs `tools/fit-value --afresh`. */
#ifndef SS_PLAN_VALUE_FEATURES_H
#define SS_PLAN_VALUE_FEATURES_H

#include <simurosot/physics.h>

enum {
    BALL_FEATURES = 12,
    SIDE_FEATURES = 30,
    CLOSE_FEATURES = 12,
    FEATURES = BALL_FEATURES + 2 * (SIDE_FEATURES + CLOSE_FEATURES),
    NOBODY = -1
};

/* The robot that keeps the goal of side 0 (ours) or 1, or NOBODY. */
int ss_keeper_of(const ss_world *world, int side);

/* `keeper_reach` is the share of a perfect keeper's run that theirs is expected to make. */
void ss_describe_position(const ss_physics *physics, const ss_world *world, double keeper_reach,
                          float features[FEATURES]);

#endif
