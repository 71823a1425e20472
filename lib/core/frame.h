/* One cycle as a host reports it: poses, and no velocities. */
#ifndef SS_CORE_FRAME_H
#define SS_CORE_FRAME_H

#include <simurosot/game.h>

#include "core/numeric.h"

/* Short names for what the host's code says on every other line. */
typedef ss_colour colour;
#define YELLOW SS_YELLOW
#define BLUE SS_BLUE

/* In a frame of the whole field, robots 0-4 are yellow and 5-9 blue. */
typedef struct frame {
    ss_vec ball;
    ss_pose robots[SS_ROBOTS];
} frame;

static inline const char *colour_name(colour side)
{
    return side == BLUE ? "blue" : "yellow";
}

static inline colour other_side(colour side)
{
    return side == BLUE ? YELLOW : BLUE;
}

static inline ss_pose pose_of(const ss_robot *robot)
{
    return (ss_pose){robot->position, robot->heading};
}

/* As the other team sees it. */
frame ss_turned_frame(const frame *seen);
ss_world ss_turned_world(const ss_world *world);

frame ss_frame_of(const ss_world *world);

ss_world ss_world_at_rest(const frame *poses);

/* Whether bodies were picked up and put down between two frames. No host says so. */
bool ss_restart_between(const frame *before, const frame *after);

#endif
