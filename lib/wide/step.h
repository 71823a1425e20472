/* The physics of eight worlds at once. A cycle is `drive`, and then `advance`. */
#ifndef SS_WIDE_STEP_H
#define SS_WIDE_STEP_H

#include "skills/order.h"
#include "wide/worlds.h"

/* One robot's order in each lane. */
typedef struct wide_orders {
    float direction[2][LANES], speed[LANES], stop[LANES], spin[LANES], snaps[LANES], wait[LANES];
} wide_orders;

static inline void give_order(wide_orders *to, int lane, order given)
{
    to->direction[0][lane] = (float)given.direction.x;
    to->direction[1][lane] = (float)given.direction.y;
    to->speed[lane] = (float)given.speed;
    to->stop[lane] = (float)given.stop;
    to->spin[lane] = (float)given.spin;
    to->snaps[lane] = given.snaps;
    to->wait[lane] = (float)given.wait;
}

typedef struct wide_kernel {
    /* Changes the velocities of the robots that are `obeying`. */
    void (*drive)(const ss_physics *physics, wide_worlds *now, wide_orders given[SS_ROBOTS],
                  unsigned obeying);
    /* Moves the ball and the robots that are `playing`, through their contacts. */
    void (*advance)(const ss_physics *physics, wide_worlds *now, unsigned playing);
} wide_kernel;

extern const wide_kernel ss_base_wide_kernel, ss_avx2_wide_kernel;

/* The fastest that this processor can run. */
const wide_kernel *ss_wide_kernel(void);

#endif
