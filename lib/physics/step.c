/* One cycle of the whole world: drive, find who may touch, then move those in substeps. */
#include <stddef.h>

#include "physics/ball.h"
#include "physics/collide.h"
#include "physics/v5.h"
#include "physics/wheels.h"

#define MAX_SUBSTEPS 10
#define SQUEEZE_GAP 1.5
#define WEDGE_WALL_GAP 0.1
#define WEDGE_ROBOT_GAP 0.05

static void drive_robots(step_context *now, ss_robot *robots, const ss_wheels *wheels)
{
    const ss_physics *physics = now->physics;
    double inverse_inertia = 1 / physics->robot_inertia;
    ss_vec axes[SS_ROBOTS];
    find_axes(robots, SS_ROBOTS, axes);
    for (int i = 0; i < SS_ROBOTS; i++) {
        ss_robot *robot = &robots[i];
        now->neighbours[i] = 0;
        now->substeps[i] = 0;
        if (!ss_on_field(robot->position))
            continue;
        now->present |= 1U << i;
        now->robots[i] = (body){robot, axes[i], 1, inverse_inertia};
        apply_wheels(physics, robot, axes[i], legal_wheels(wheels[i]));
    }
}

/* What the ball would be pushed into by `pusher`: a wall or another robot on its far side. */
static bool find_backstop(step_context *now, const contact *pusher, contact *backstop)
{
    ss_vec centre = now->ball_motion.position;
    backstop->depth = -lesser(pusher->depth, SQUEEZE_GAP);
    backstop->b = NULL;
    if (!clear_of_walls(centre, SS_BALL_RADIUS + SQUEEZE_GAP)) {
        wall_touch wall = ss_nearest_wall(now->physics, centre);
        if (wall.depth > backstop->depth && ss_dot(wall.normal, pusher->normal) < 0)
            *backstop = (contact){&now->ball, &now->ground, wall.normal, centre, wall.depth};
    }
    for (unsigned rest = now->at_ball; rest;) {
        body *robot = &now->robots[take_lowest(&rest)];
        if (robot == pusher->b)
            continue;
        contact touch = ss_ball_against_robot(now->physics, &now->ball, robot);
        if (touch.depth > backstop->depth && ss_dot(touch.normal, pusher->normal) < 0)
            *backstop = touch;
    }
    return backstop->b != NULL;
}

/* `slant` is the sine of the angle by which a push points into the wall. A wedge holds fully from 6
 * to 30 degrees. A steeper push squeezes the ball out. */
static double wedge_hold(double slant)
{
    return ss_clamp(lesser(slant / 0.1, (0.7 - slant) / 0.2), 0, 1);
}

/* A slow ball jams between a wall and a robot that pushes it along there. */
static void wedge_ball(step_context *now, const ss_ball *ball)
{
    const ss_physics *physics = now->physics;
    if (clear_of_walls(ball->position, physics->ball_radius + WEDGE_WALL_GAP))
        return;
    double force = physics->wedge_force * (1 - ss_length(ball->velocity) / physics->wedge_speed);
    wall_touch wall = ss_nearest_wall(physics, ball->position);
    if (force <= 0 || wall.depth < -WEDGE_WALL_GAP)
        return;
    now->ball_motion = (ss_robot){.position = ball->position};
    for (unsigned rest = now->at_ball; rest;) {
        contact touch =
            ss_ball_against_robot(physics, &now->ball, &now->robots[take_lowest(&rest)]);
        if (touch.depth >= -WEDGE_ROBOT_GAP)
            ss_hold_back(&touch, physics->wedge_share,
                         force * wedge_hold(-ss_dot(touch.normal, wall.normal)));
    }
}

static void collide_ball(step_context *now, ss_ball *ball, double elapsed)
{
    const ss_physics *physics = now->physics;
    ball->position = ss_along(ball->position, ball->velocity, elapsed);
    if (!clear_of_walls(ball->position, physics->ball_radius))
        ss_bounce_ball(physics, ball, elapsed);

    now->ball_motion = (ss_robot){ball->position, 0, ball->velocity, ball->spin};
    bool touched = false;
    for (unsigned rest = now->at_ball; rest;) {
        contact touches[2];
        touches[0] = ss_ball_against_robot(physics, &now->ball, &now->robots[take_lowest(&rest)]);
        if (touches[0].depth <= 0)
            continue;
        touched = true;
        /* The ball is so light that pushing it out of each in turn would let a robot through. */
        if (find_backstop(now, &touches[0], &touches[1]))
            ss_resolve_contact_pair(physics, &physics->ball, touches, physics->squeeze_give,
                                    elapsed);
        else
            ss_push_ball(physics, touches, elapsed);
    }
    if (!touched)
        return;
    ball->position = now->ball_motion.position;
    ball->velocity = now->ball_motion.velocity;
    ball->spin = now->ball_motion.turn_rate;
    double speed2 = ss_dot(ball->velocity, ball->velocity);
    if (speed2 > square(BALL_TOP_SPEED))
        ball->velocity = ss_scale(ball->velocity, BALL_TOP_SPEED / sqrt(speed2));
    if (!clear_of_walls(ball->position, physics->ball_radius))
        ss_bounce_ball(physics, ball, 0);
}

static void collide_island(step_context *now, unsigned island, double elapsed)
{
    for (unsigned rest = island; rest;) {
        int i = take_lowest(&rest);
        for (unsigned others = now->neighbours[i] & rest; others;)
            ss_collide_robots(now->physics, &now->robots[i], &now->robots[take_lowest(&others)],
                              elapsed);
    }
    /* A robot in a crowd can be pushed into a wall that it would not have reached alone. */
    for (unsigned rest = island & (island - 1) ? island : island & now->at_wall; rest;)
        ss_collide_with_walls(now->physics, &now->robots[take_lowest(&rest)], &now->ground,
                              elapsed);
}

static void move_finely(step_context *now, unsigned island, ss_ball *ball, int count)
{
    for (int i = 0; i < count; i++) {
        for (unsigned rest = island; rest;) {
            body *robot = &now->robots[take_lowest(&rest)];
            move_robot(robot->motion, 1.0 / count);
            robot->axis = direction_of_wrapped(robot->motion->heading);
        }
        if (island & now->at_ball)
            collide_ball(now, ball, 1.0 / count);
        collide_island(now, island, 1.0 / count);
        /* A wall pushes a robot back into whatever presses it there. */
        if ((island & (island - 1)) && (island & now->at_wall))
            collide_island(now, island, 1.0 / count);
    }
}

/* Moves one robot with all that may touch it, directly or through others, and gives that set. */
static unsigned move_island(step_context *now, int first, ss_ball *ball)
{
    unsigned island = 0;
    double needed = 0;
    for (unsigned open = 1U << first; open;) {
        int i = take_lowest(&open);
        island |= 1U << i;
        needed = greater(needed, now->substeps[i]);
        open = (open | now->neighbours[i] | (now->at_ball >> i & 1 ? now->at_ball : 0)) & ~island;
    }
    move_finely(now, island, ball, (int)ss_clamp(1 + needed, 1, MAX_SUBSTEPS));
    for (unsigned rest = island; rest;) {
        ss_robot *robot = now->robots[take_lowest(&rest)].motion;
        robot->heading = wrapped(robot->heading);
    }
    return island;
}

void ss_world_step(const ss_physics *physics, ss_world *world, const ss_wheels wheels[SS_ROBOTS])
{
    ss_ball *ball = &world->ball;
    ss_robot *robots = world->robots;
    if (physics->host == SS_RULES_V5) {
        ss_v5_step_bodies(physics, ball, robots, wheels, SS_ROBOTS);
        return;
    }
    step_context now;
    now.physics = physics;
    now.present = now.at_wall = now.at_ball = 0;
    now.ground_motion = (ss_robot){{0, 0}, 0, {0, 0}, 0};
    now.ground = (body){&now.ground_motion, {1, 0}, 0, 0};
    now.ball = (body){&now.ball_motion,
                      {1, 0},
                      1 / physics->ball_mass,
                      1 / (physics->ball_mass * physics->ball_inertia * square(SS_BALL_RADIUS))};

    drive_robots(&now, robots, wheels);
    ss_find_neighbours(&now, robots, ball);
    if (now.at_ball) {
        wedge_ball(&now, ball);
        slide_ball(physics, ball);
    } else {
        ss_ball_step(physics, ball);
    }

    unsigned crowded = now.at_wall | now.at_ball;
    for (int i = 0; i < SS_ROBOTS; i++)
        crowded |= now.neighbours[i];
    for (unsigned rest = now.present & ~crowded; rest;)
        move_robot(&robots[take_lowest(&rest)], 1);
    while (crowded) {
        int first = take_lowest(&crowded);
        crowded &= ~move_island(&now, first, ball);
    }
}
