/* One cycle of Simuro5v5: the drive acts once, and then the engine takes two steps. */
#include "physics/ball.h"
#include "physics/bodies.h"
#include "physics/v5_scene.h"
#include "physics/wheels.h"

#define ROBOTS_REACH (2 * V5_HALF_DIAGONAL + V5_TOUCH)
#define BALL_REACH (V5_HALF_DIAGONAL + V5_BALL_RADIUS + V5_TOUCH)

/* Two robots come no nearer than this in a step, even when a third throws one of them. */
#define MOST_CLOSING 6.0

typedef struct pair_list {
    unsigned char first[SS_ROBOTS * SS_ROBOTS / 2], second[SS_ROBOTS * SS_ROBOTS / 2];
    int count;
} pair_list;

/* The robots that may touch each other in either step. */
static void list_pairs(const ss_robot *robots, int count, unsigned present, pair_list *pairs)
{
    int found = 0;
    for (int j = 1; j < count; j++) {
        if (!(present >> j & 1))
            continue;
        for (int i = 0; i < j; i++) {
            pairs->first[found] = (unsigned char)i;
            pairs->second[found] = (unsigned char)j;
            found += (squared_distance(robots[i].position, robots[j].position) <
                      square(ROBOTS_REACH + MOST_CLOSING)) &
                     (int)(present >> i);
        }
    }
    pairs->count = found;
}

static inline void find_axes(v5_scene *now, const ss_robot *robots, int count)
{
    double headings[SS_ROBOTS];
    double cosines[SS_ROBOTS];
    double sines[SS_ROBOTS];
    for (int i = 0; i < count; i++)
        headings[i] = wrapped(robots[i].heading);
    for (int i = 0; i < count; i++) {
        ss_vec axis = direction_of_wrapped(headings[i]);
        cosines[i] = axis.x;
        sines[i] = axis.y;
    }
    for (int i = 0; i < count; i++)
        now->axes[i] = ss_xy(cosines[i], sines[i]);
}

static void find_patches(v5_scene *now, const ss_robot *robots, unsigned present,
                         const pair_list *pairs)
{
    ss_vec ball = now->bodies[V5_BALL]->position;
    now->patch_count = 0;
    for (int i = 0; i < pairs->count; i++)
        if (squared_distance(robots[pairs->first[i]].position, robots[pairs->second[i]].position) <
            square(ROBOTS_REACH))
            ss_v5_touch_robots(now, pairs->first[i], pairs->second[i]);
    for (unsigned rest = present; rest;) {
        int i = take_lowest(&rest);
        if (squared_distance(robots[i].position, ball) < square(BALL_REACH))
            ss_v5_touch_ball(now, i);
    }
    for (unsigned rest = present; rest;) {
        int i = take_lowest(&rest);
        if (!clear_of_walls(robots[i].position, V5_HALF_DIAGONAL + V5_TOUCH))
            ss_v5_touch_walls(now, i);
    }
    if (!clear_of_walls(ball, V5_BALL_RADIUS + V5_TOUCH))
        ss_v5_touch_ball_walls(now);
}

void ss_v5_step_bodies(const ss_physics *physics, ss_ball *ball, ss_robot *robots,
                       const ss_wheels *wheels, int count)
{
    ss_robot ball_body = {ball->position, 0, ball->velocity, 0};
    ss_robot wall_body = {{0, 0}, 0, {0, 0}, 0};
    v5_scene now;
    now.physics = physics;
    now.bodies[V5_BALL] = &ball_body;
    now.bodies[V5_WALL] = &wall_body;

    unsigned present = 0;
    find_axes(&now, robots, count);
    for (int i = 0; i < count; i++) {
        if (!ss_on_field(robots[i].position))
            continue;
        present |= 1U << i;
        now.bodies[i] = &robots[i];
        apply_wheels(physics, &robots[i], now.axes[i], legal_wheels(wheels[i]));
    }
    pair_list pairs;
    list_pairs(robots, count, present, &pairs);

    for (int step = 0; step < 2; step++) {
        if (step > 0)
            find_axes(&now, robots, count);
        find_patches(&now, robots, present, &pairs);
        unsigned moved = now.patch_count > 0 ? ss_v5_solve(&now) : 0;
        for (unsigned rest = (present | 1U << V5_BALL) & ~moved; rest;)
            move_robot(now.bodies[take_lowest(&rest)], V5_STEP);
    }
    *ball = (ss_ball){ball_body.position, ball_body.velocity, ball_body.velocity, 0};
}
