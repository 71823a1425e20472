/* A straight run or a spin, which a robot keeps to for a few cycles. */
#ifndef SS_SKILLS_ORDER_H
#define SS_SKILLS_ORDER_H

#include <simurosot/physics.h>

#define ARRIVING 0.45 /* The share of the way to its stop that a robot covers in a cycle. */

/* All zero brakes. */
typedef struct order {
    ss_vec direction;
    double speed;
    double stop; /* The robot stops where its position's product with the direction is this. */
    double spin; /* 1 or -1 for a spin to the left or right, in place of all that. */
    bool snaps;  /* The spin begins by locking a wheel. */
    int wait;    /* Cycles of the run before the spin. */
} order;

/* The wheels for one cycle of an order, which it also moves on. */
ss_wheels ss_obey(const ss_physics *physics, const ss_robot *robot, order *given);

#endif
