#include "core/frame.h"

/* Above anything that one cycle of play can do. */
#define ROBOT_JUMP 10.0
#define BALL_JUMP 20.0

frame ss_turned_frame(const frame *seen)
{
    frame other = {.ball = turned(seen->ball)};
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        other.robots[i] = turned_pose(seen->robots[i + SS_TEAM_SIZE]);
        other.robots[i + SS_TEAM_SIZE] = turned_pose(seen->robots[i]);
    }
    return other;
}

ss_world ss_turned_world(const ss_world *world)
{
    const ss_ball *ball = &world->ball;
    ss_world other = {
        .ball = {turned(ball->position), turned(ball->velocity), turned(ball->roll), ball->spin}};
    for (int i = 0; i < SS_ROBOTS; i++) {
        const ss_robot *robot = &world->robots[(i + SS_TEAM_SIZE) % SS_ROBOTS];
        ss_pose pose = turned_pose(pose_of(robot));
        other.robots[i] = (ss_robot){.position = pose.position,
                                     .heading = pose.heading,
                                     .velocity = turned(robot->velocity),
                                     .turn_rate = robot->turn_rate};
    }
    return other;
}

frame ss_frame_of(const ss_world *world)
{
    frame poses = {.ball = world->ball.position};
    for (int i = 0; i < SS_ROBOTS; i++)
        poses.robots[i] = pose_of(&world->robots[i]);
    return poses;
}

ss_world ss_world_at_rest(const frame *poses)
{
    ss_world world = {.ball.position = poses->ball};
    for (int i = 0; i < SS_ROBOTS; i++) {
        world.robots[i].position = poses->robots[i].position;
        world.robots[i].heading = ss_wrap(poses->robots[i].heading);
    }
    return world;
}

bool ss_restart_between(const frame *before, const frame *after)
{
    for (int i = 0; i < SS_ROBOTS; i++) {
        ss_vec was = before->robots[i].position;
        ss_vec is = after->robots[i].position;
        if (squared_distance(was, is) > square(ROBOT_JUMP) && ss_on_field(is))
            return true;
    }
    return squared_distance(before->ball, after->ball) > square(BALL_JUMP);
}
