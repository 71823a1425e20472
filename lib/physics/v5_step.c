/* One cycle of Simuro5v5: the drive acts once, and then the engine takes two steps. */
#include "physics/v5.h"

/* Two robots come no nearer than this in a step, even when a third throws one of them. */
#define MOST_CLOSING 6.0

static void list_pairs(v5_context *now, const ss_robot *robots, int count)
{
    int found = 0;
    unsigned present = now->present;
    for (int j = 1; j < count; j++)
        for (int i = 0; i < j && present >> j & 1; i++) {
            now->pairs[found][0] = (unsigned char)i;
            now->pairs[found][1] = (unsigned char)j;
            found += (squared_distance(robots[i].position, robots[j].position) <
                      square(V5_ROBOTS_REACH + MOST_CLOSING)) &
                     (int)(present >> i);
        }
    now->pair_count = found;
}

void ss_v5_step_bodies(const ss_physics *physics, ss_ball *ball, ss_robot *robots,
                       const ss_wheels *wheels, int count)
{
    ss_robot ball_body = {ball->position, 0, ball->velocity, 0};
    ss_robot wall_body = {{0, 0}, 0, {0, 0}, 0};
    v5_context now;
    now.physics = physics;
    now.bodies[V5_BALL] = &ball_body;
    now.bodies[V5_WALL] = &wall_body;
    now.present = 0;

    find_axes(robots, count, now.axes);
    for (int i = 0; i < count; i++) {
        if (!ss_on_field(robots[i].position))
            continue;
        now.present |= 1U << i;
        now.bodies[i] = &robots[i];
        apply_wheels(physics, &robots[i], now.axes[i], legal_wheels(wheels[i]));
    }
    list_pairs(&now, robots, count);

    for (int step = 0; step < 2; step++) {
        if (step > 0)
            find_axes(robots, count, now.axes);
        ss_v5_find_patches(&now);
        unsigned moved = now.patch_count > 0 ? ss_v5_solve(&now) : 0;
        for (unsigned rest = (now.present | 1U << V5_BALL) & ~moved; rest;)
            move_robot(now.bodies[take_lowest(&rest)], V5_STEP);
    }
    *ball = (ss_ball){ball_body.position, ball_body.velocity, ball_body.velocity, 0};
}
