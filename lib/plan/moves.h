/* What a robot can choose to do for the next few cycles. The proposer has an output for each. */
#ifndef SS_PLAN_MOVES_H
#define SS_PLAN_MOVES_H

#include "plan/batch/kernel.h"

#define ARRIVING 0.45 /* The share of the way to its stop that a robot covers in a cycle. */

enum {
    MOVE_CYCLES = 3
};

/* Those that other code names. */
enum {
    MOVE_BRAKE,
    MOVE_AT_BALL,
    MOVE_ARC_SHOT,
    MOVE_FAR_ARC_SHOT,
    MOVE_GUARD
};

/* A move, made definite for one robot at one moment. All zero brakes. */
typedef struct order {
    ss_vec direction;
    double speed;
    double stop; /* The robot stops where its position's product with the direction is this. */
    double spin; /* 1 or -1 for a spin to the left or right, in place of all that. */
    bool snaps;  /* The spin begins by locking a wheel. */
} order;

order ss_order_for(const sight *seen, int lane, int move);

/* The wheels for one cycle of an order, which it also moves on. */
ss_wheels ss_obey(const ss_physics *physics, const ss_robot *robot, order *given);

#endif
