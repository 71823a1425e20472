/* Eight worlds, laid out so that one operation works on the same body in all of them. */
#ifndef SS_WIDE_WORLDS_H
#define SS_WIDE_WORLDS_H

#include <simurosot/world.h>

#include "core/numeric.h"
#include "wide/wide.h"

typedef struct wide_robot {
    wide_vec at, velocity, axis;
    wide turn_rate;
} wide_robot;

/* It is aligned for AVX2, so keep it on the stack. */
typedef struct wide_worlds {
    _Alignas(32) wide_vec ball;
    wide_vec velocity, roll;
    wide spin;
    wide_robot robots[SS_ROBOTS];
} wide_worlds;

/* Sets of robots are bit masks. */
static inline bool has(unsigned robots, int robot)
{
    return robots >> robot & 1;
}

/* Robots that are not `present` are parked far away. */
void ss_put_world(wide_worlds *to, int lane, const ss_world *from, unsigned present);

void ss_put_velocity(wide_robot *to, int lane, const ss_robot *from);

ss_ball ss_ball_in(const wide_worlds *from, int lane);

/* To within 2e-5 radians. */
void ss_find_headings(const wide_worlds *from, wide headings[SS_ROBOTS]);

void ss_take_world(const wide_worlds *from, const wide headings[SS_ROBOTS], int lane, ss_world *to);

#endif
