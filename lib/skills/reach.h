/* A run at full throttle, in closed form. */
#ifndef SS_SKILLS_REACH_H
#define SS_SKILLS_REACH_H

#include "physics/profile.h"

#define TOUCHING 6.5       /* From a robot's centre to that of a ball on its face. */
#define WORST_SPEED (-0.4) /* The brake soon removes any more speed that points the wrong way. */
#define QUARTER_TURN_CYCLES 4.0
#define TURN_FADING 0.6 /* A longer run loses less to its first turn, by this share a cycle. */

/* The distance that each cm a cycle of present speed adds over some cycles. */
static inline double carry(const ss_physics *physics, int cycles)
{
    double kept = 1;
    for (double factor = physics->speed_kept; cycles > 0; cycles /= 2, factor *= factor)
        kept *= cycles % 2 ? factor : 1;
    return physics->speed_kept * (1 - kept) / (1 - physics->speed_kept);
}

#endif
