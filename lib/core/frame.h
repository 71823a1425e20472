/* One cycle as a host reports it: poses, and no velocities. */
#ifndef SS_CORE_FRAME_H
#define SS_CORE_FRAME_H

#include <simurosot/world.h>

#include "core/numeric.h"

/* Yellow defends the left, so its view is the host's. In a frame of the whole field, robots 0-4
 * are yellow and 5-9 blue. */
typedef enum colour {
    YELLOW,
    BLUE
} colour;

typedef struct frame {
    ss_vec ball;
    ss_pose robots[SS_ROBOTS];
} frame;

static inline const char *colour_name(colour side)
{
    return side == BLUE ? "blue" : "yellow";
}

static inline ss_pose pose_of(const ss_robot *robot)
{
    return (ss_pose){robot->position, robot->heading};
}

/* The frame as the other team sees it. */
frame turned_frame(const frame *seen);

frame frame_of(const ss_world *world);

ss_world world_at_rest(const frame *poses);

/* Whether bodies were picked up and put down between two frames. No host says so. */
bool restart_between(const frame *before, const frame *after);

#endif
