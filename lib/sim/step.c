/* One cycle of the whole world: drive, find who may touch, then move those in substeps. */
#include <stddef.h>

#include "sim/step.h"

#include "core/ball.h"
#include "core/wheels.h"
#include "sim/collide.h"

/* No two bodies close by more than this in a substep, so nothing tunnels. The ball gets finer
 * ones, because a small error at a touch grows all along its run. */
#define ROBOT_TRAVEL 3.5
#define BALL_TRAVEL 1.7
#define MAX_SUBSTEPS 10
#define SLACK 0.4
#define SQUEEZE_GAP 1.5

/* Sets of robots are bit masks. */
typedef struct scene {
    const ss_physics *physics;
    int count;
    body robots[SS_ROBOTS], ball, ground;
    ss_robot ball_motion, ground_motion;
    unsigned present, at_wall, at_ball;
    unsigned neighbours[SS_ROBOTS]; /* The robots that each may touch in this cycle. */
    double substeps[SS_ROBOTS];     /* How many each needs, less one. */
} scene;

static inline int take_lowest(unsigned *set)
{
    /* The powers of two up to 2^9 leave different remainders by 11. */
    static const signed char index_of[11] = {0, 0, 1, 8, 2, 4, 9, 7, 3, 6, 5};
    unsigned lowest = *set & (0U - *set);
    *set ^= lowest;
    return index_of[lowest % 11];
}

static void drive_robots(scene *now, ss_robot *robots, const ss_wheels *wheels)
{
    const ss_physics *physics = now->physics;
    double inverse_inertia = 1 / physics->robot_inertia;
    double headings[SS_ROBOTS];
    double cosines[SS_ROBOTS];
    double sines[SS_ROBOTS];
    for (int i = 0; i < now->count; i++)
        headings[i] = wrapped(robots[i].heading);
    for (int i = 0; i < now->count; i++) {
        ss_vec axis = direction_of_wrapped(headings[i]);
        cosines[i] = axis.x;
        sines[i] = axis.y;
    }
    for (int i = 0; i < now->count; i++) {
        ss_robot *robot = &robots[i];
        now->neighbours[i] = 0;
        now->substeps[i] = 0;
        if (!ss_on_field(robot->position))
            continue;
        now->present |= 1U << i;
        now->robots[i] = (body){robot, {cosines[i], sines[i]}, 1, inverse_inertia};
        apply_wheels(physics, robot, now->robots[i].axis, legal_wheels(wheels[i]));
    }
}

/* The most that turning moves a corner in this cycle. */
static inline double swing_of(const body *robot)
{
    return fabs(robot->motion->turn_rate) * HALF_DIAGONAL;
}

/* The farthest that a robot can reach along a unit vector during this cycle, from its centre. */
static inline double reach_along(const body *robot, ss_vec direction)
{
    return lesser(HALF_DIAGONAL, half_width(robot, direction) + swing_of(robot)) +
           greater(0, ss_dot(robot->motion->velocity, direction));
}

static inline void needs_substeps(scene *now, int robot, double count)
{
    now->substeps[robot] = greater(now->substeps[robot], count);
}

static void look_for_walls(scene *now, int index)
{
    const body *robot = &now->robots[index];
    ss_vec at = robot->motion->position;
    if (clear_of_walls(at, HALF_DIAGONAL + 7))
        return;
    double margin = now->physics->wall.margin + 0.05;
    double x = fabs(at.x) + reach_along(robot, ss_xy(sign_of(at.x), 0)) + margin;
    double y = fabs(at.y) + reach_along(robot, ss_xy(0, sign_of(at.y))) + margin;
    double end = SS_FIELD_X + (y < SS_GOAL_Y ? now->physics->goal_depth : 0);
    if (x < end && y < SS_FIELD_Y && x + y < SS_FIELD_X + SS_FIELD_Y - 12)
        return;
    now->at_wall |= 1U << index;
    needs_substeps(now, index,
                   (ss_length(robot->motion->velocity) + swing_of(robot)) * (1 / ROBOT_TRAVEL));
}

static void look_for_ball(scene *now, int index, const ss_ball *ball)
{
    const body *robot = &now->robots[index];
    ss_vec offset = ss_sub(ball->position, robot->motion->position);
    if (ss_dot(offset, offset) > square(HALF_DIAGONAL + SS_BALL_RADIUS + BALL_TOP_SPEED + 6))
        return;
    /* A wall or another robot may turn the ball, so its whole speed counts. */
    ss_vec towards = ss_unit(offset);
    double reach =
        reach_along(robot, towards) + ss_length(ball->velocity) + now->physics->ball.margin;
    if (ss_dot(offset, towards) > reach + SLACK)
        return;
    now->at_ball |= 1U << index;
    needs_substeps(now, index,
                   (ss_distance(ball->velocity, robot->motion->velocity) + swing_of(robot)) *
                       (1 / BALL_TRAVEL));
}

/* Whether a gap along a unit vector from a to b stays open all through this cycle. */
static inline bool stay_apart(const body *a, const body *b, ss_vec offset, ss_vec direction)
{
    return ss_dot(offset, direction) >
           reach_along(a, direction) + reach_along(b, turned(direction)) + SLACK;
}

static void look_at_pair(scene *now, int i, int j)
{
    const body *a = &now->robots[i];
    const body *b = &now->robots[j];
    ss_vec offset = ss_sub(b->motion->position, a->motion->position);
    if (stay_apart(a, b, offset, ss_unit(offset)))
        return;
    now->neighbours[i] |= 1U << j;
    now->neighbours[j] |= 1U << i;
    needs_substeps(
        now, i,
        (ss_distance(a->motion->velocity, b->motion->velocity) + swing_of(a) + swing_of(b)) *
            (1 / ROBOT_TRAVEL));
}

static void find_neighbours(scene *now, const ss_robot *robots, const ss_ball *ball)
{
    /* Circles round each robot's whole move. */
    double x[SS_ROBOTS];
    double y[SS_ROBOTS];
    double radius[SS_ROBOTS];
    int indices[SS_ROBOTS];
    int count = 0;
    for (unsigned rest = now->present; rest; count++) {
        int i = indices[count] = take_lowest(&rest);
        const ss_robot *robot = &robots[i];
        x[count] = robot->position.x + 0.5 * robot->velocity.x;
        y[count] = robot->position.y + 0.5 * robot->velocity.y;
        radius[count] =
            HALF_DIAGONAL + 0.5 * (SLACK + fabs(robot->velocity.x) + fabs(robot->velocity.y));
        look_for_walls(now, i);
        look_for_ball(now, i, ball);
    }
    /* Listing the close pairs first keeps branches out of the loop over all of them. */
    unsigned char close[SS_ROBOTS * (SS_ROBOTS - 1) / 2 + 1];
    int found = 0;
    for (int a = 1; a < count; a++) {
        for (int b = 0; b < a; b++) {
            close[found] = (unsigned char)(a << 4 | b);
            found += square(x[a] - x[b]) + square(y[a] - y[b]) < square(radius[a] + radius[b]);
        }
    }
    for (int k = 0; k < found; k++)
        look_at_pair(now, indices[close[k] >> 4], indices[close[k] & 15]);
}

static inline void move_robot(ss_robot *robot, double cycles)
{
    robot->position = ss_along(robot->position, robot->velocity, cycles);
    robot->heading = wrapped(robot->heading + robot->turn_rate * cycles);
}

/* What the ball would be pushed into by `pusher`: a wall or another robot on its far side. */
static bool find_backstop(scene *now, const contact *pusher, contact *backstop)
{
    ss_vec centre = now->ball_motion.position;
    backstop->depth = -lesser(pusher->depth, SQUEEZE_GAP);
    backstop->b = NULL;
    if (!clear_of_walls(centre, SS_BALL_RADIUS + SQUEEZE_GAP)) {
        wall_touch wall = nearest_wall(now->physics, centre);
        if (wall.depth > backstop->depth && ss_dot(wall.normal, pusher->normal) < 0)
            *backstop = (contact){&now->ball, &now->ground, wall.normal, centre, wall.depth};
    }
    for (unsigned rest = now->at_ball; rest;) {
        body *robot = &now->robots[take_lowest(&rest)];
        if (robot == pusher->b)
            continue;
        contact touch = ball_against_robot(now->physics, &now->ball, robot);
        if (touch.depth > backstop->depth && ss_dot(touch.normal, pusher->normal) < 0)
            *backstop = touch;
    }
    return backstop->b != NULL;
}

static void collide_ball(scene *now, ss_ball *ball, double elapsed)
{
    const ss_physics *physics = now->physics;
    ball->position = ss_along(ball->position, ball->velocity, elapsed);
    if (!clear_of_walls(ball->position, SS_BALL_RADIUS))
        bounce_ball(physics, ball, elapsed);

    now->ball_motion = (ss_robot){ball->position, 0, ball->velocity, ball->spin};
    bool touched = false;
    for (unsigned rest = now->at_ball; rest;) {
        contact touches[2];
        touches[0] = ball_against_robot(physics, &now->ball, &now->robots[take_lowest(&rest)]);
        if (touches[0].depth <= 0)
            continue;
        touched = true;
        /* The ball is so light that pushing it out of each in turn would let a robot through. */
        if (find_backstop(now, &touches[0], &touches[1]))
            resolve_contact_pair(physics, &physics->ball, touches, physics->squeeze_give, elapsed);
        else
            resolve_contact(physics, &physics->ball, touches, elapsed);
    }
    if (!touched)
        return;
    ball->position = now->ball_motion.position;
    ball->velocity = now->ball_motion.velocity;
    ball->spin = now->ball_motion.turn_rate;
    double speed2 = ss_dot(ball->velocity, ball->velocity);
    if (speed2 > square(BALL_TOP_SPEED))
        ball->velocity = ss_scale(ball->velocity, BALL_TOP_SPEED / sqrt(speed2));
    if (!clear_of_walls(ball->position, SS_BALL_RADIUS))
        bounce_ball(physics, ball, 0);
}

static void substep(scene *now, unsigned island, ss_ball *ball, double elapsed)
{
    for (unsigned rest = island; rest;) {
        body *robot = &now->robots[take_lowest(&rest)];
        move_robot(robot->motion, elapsed);
        robot->axis = direction_of_wrapped(robot->motion->heading);
    }
    if (island & now->at_ball)
        collide_ball(now, ball, elapsed);
    for (unsigned rest = island; rest;) {
        int i = take_lowest(&rest);
        for (unsigned others = now->neighbours[i] & rest; others;)
            collide_robots(now->physics, &now->robots[i], &now->robots[take_lowest(&others)],
                           elapsed);
    }
    /* A robot in a crowd can be pushed into a wall that it would not have reached alone. */
    for (unsigned rest = island & (island - 1) ? island : island & now->at_wall; rest;)
        collide_with_walls(now->physics, &now->robots[take_lowest(&rest)], &now->ground, elapsed);
}

/* Moves one robot with all that may touch it, directly or through others, and gives that set. */
static unsigned move_island(scene *now, int first, ss_ball *ball)
{
    unsigned island = 0;
    double needed = 0;
    for (unsigned open = 1U << first; open;) {
        int i = take_lowest(&open);
        island |= 1U << i;
        needed = greater(needed, now->substeps[i]);
        open = (open | now->neighbours[i] | (now->at_ball >> i & 1 ? now->at_ball : 0)) & ~island;
    }
    int count = (int)ss_clamp(1 + needed, 1, MAX_SUBSTEPS);
    for (int i = 0; i < count; i++)
        substep(now, island, ball, 1.0 / count);
    for (unsigned rest = island; rest;) {
        ss_robot *robot = now->robots[take_lowest(&rest)].motion;
        robot->heading = wrapped(robot->heading);
    }
    return island;
}

void step_bodies(const ss_physics *physics, ss_ball *ball, ss_robot *robots,
                 const ss_wheels *wheels, int count)
{
    scene now;
    now.physics = physics;
    now.count = count;
    now.present = now.at_wall = now.at_ball = 0;
    now.ground_motion = (ss_robot){{0, 0}, 0, {0, 0}, 0};
    now.ground = (body){&now.ground_motion, {1, 0}, 0, 0};
    now.ball = (body){&now.ball_motion,
                      {1, 0},
                      1 / physics->ball_mass,
                      1 / (physics->ball_mass * physics->ball_inertia * square(SS_BALL_RADIUS))};

    drive_robots(&now, robots, wheels);
    find_neighbours(&now, robots, ball);
    if (now.at_ball)
        slide_ball(physics, ball);
    else
        ss_ball_step(physics, ball);

    unsigned crowded = now.at_wall | now.at_ball;
    for (int i = 0; i < count; i++)
        crowded |= now.neighbours[i];
    for (unsigned rest = now.present & ~crowded; rest;)
        move_robot(&robots[take_lowest(&rest)], 1);
    while (crowded) {
        int first = take_lowest(&crowded);
        crowded &= ~move_island(&now, first, ball);
    }
}

void ss_world_step(const ss_physics *physics, ss_world *world, const ss_wheels wheels[SS_ROBOTS])
{
    step_bodies(physics, &world->ball, world->robots, wheels, SS_ROBOTS);
}
