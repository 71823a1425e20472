/* Moving poses in and out of the Environment that the classic and Middle League hosts share. */
#ifndef SS_ABI_CLASSIC_ENVIRONMENT_H
#define SS_ABI_CLASSIC_ENVIRONMENT_H

/* The library uses the structs, but must not export the entry points that the header declares. */
#include <simurosot/api.h>
#undef SS_ENTRY_POINT
#define SS_ENTRY_POINT
#include <simurosot/classic.h>

#include "abi/classic/units.h"

static inline ss_pose read_robot(const units *host, const Robot *robot)
{
    return pose_from_host(host, robot->pos.x, robot->pos.y, robot->rotation);
}

static inline Vector3D host_vector(const units *host, ss_vec point, double height)
{
    ss_vec there = point_to_host(host, point);
    return (Vector3D){there.x, there.y, height};
}

static inline void write_robot(const units *host, ss_pose pose, Robot *robot)
{
    robot->pos = host_vector(host, pose.position, ROBOT_HEIGHT_INCHES);
    robot->rotation = heading_to_host(host, pose.heading);
}

static inline frame read_poses(const units *host, const Environment *env)
{
    frame seen = {.ball = point_from_host(host, env->currentBall.pos.x, env->currentBall.pos.y)};
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        const OpponentRobot *theirs = &env->opponent[i];
        seen.robots[i] = read_robot(host, &env->home[i]);
        seen.robots[SS_TEAM_SIZE + i] =
            pose_from_host(host, theirs->pos.x, theirs->pos.y, theirs->rotation);
    }
    return seen;
}

static inline void write_wheels(const ss_wheels wheels[SS_TEAM_SIZE], Environment *env)
{
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        env->home[i].velocityLeft = wheels[i].left;
        env->home[i].velocityRight = wheels[i].right;
    }
}

#endif
