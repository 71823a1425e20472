/* PhysX's response to contacts: a fixed number of passes of impulses that never pull. The passes
 * do not converge in a scrum, and the host plays on with what they leave, so we must too. */
#include "physics/v5.h"

#define SLOWEST_BOUNCE (2.0 / 66.0) /* cm a cycle. */
enum {
    MOVING_PASSES = 6
};

/* One point of a patch. Speeds are those at which its bodies part. */
typedef struct row {
    double mass;
    double wanted;       /* While the bodies move. */
    double wanted_after; /* The same without the push out of an overlap. */
    double impulse;      /* So far. */
} row;

typedef struct constraint {
    const v5_patch *patch;
    ss_robot *a, *b;
    double inverse_mass_a, inverse_mass_b, inverse_inertia_a, inverse_inertia_b;
    double mutual; /* What a unit impulse at one point adds to the speed at the other. */
    row rows[2];
} constraint;

static inline double parting_speed(const constraint *at, int point)
{
    const v5_point *where = &at->patch->points[point];
    return ss_dot(ss_sub(at->a->velocity, at->b->velocity), at->patch->normal) +
           (at->a->turn_rate * where->arm_a - at->b->turn_rate * where->arm_b);
}

static inline double coupling(const constraint *at, const v5_point *one, const v5_point *other)
{
    return at->inverse_mass_a + at->inverse_mass_b +
           at->inverse_inertia_a * one->arm_a * other->arm_a +
           at->inverse_inertia_b * one->arm_b * other->arm_b;
}

static inline void prepare(const v5_context *now, const v5_patch *patch,
                           const double *inverse_masses, double inverse_inertia, constraint *made)
{
    made->patch = patch;
    made->a = now->bodies[patch->a];
    made->b = now->bodies[patch->b];
    made->inverse_mass_a = inverse_masses[patch->a];
    made->inverse_mass_b = inverse_masses[patch->b];
    made->inverse_inertia_a = patch->a < SS_ROBOTS ? inverse_inertia : 0;
    made->inverse_inertia_b = patch->b < SS_ROBOTS ? inverse_inertia : 0;
    made->mutual = coupling(made, &patch->points[0], &patch->points[patch->count - 1]);

    const ss_physics *physics = now->physics;
    double restitution = 0;
    if (patch->a == V5_WALL || patch->b == V5_WALL)
        restitution = patch->a == V5_BALL ? physics->wall_restitution : physics->wall.restitution;
    for (int i = 0; i < (patch->count == 2 ? 2 : 1); i++) {
        const v5_point *point = &patch->points[i];
        double closing = -parting_speed(made, i);
        double wanted = point->gap * (-physics->recovery / V5_STEP);
        bool bounces =
            restitution > 0 && closing > greater(SLOWEST_BOUNCE, point->gap * (1 / V5_STEP));
        made->rows[i] =
            (row){1 / coupling(made, point, point), bounces ? restitution * closing : wanted,
                  bounces ? restitution * closing : lesser(wanted, 0), 0};
    }
}

static inline double relax(row *at, double speed)
{
    double added = greater((at->wanted - speed) * at->mass, -at->impulse);
    at->impulse += added;
    return added;
}

static inline void pass_over(constraint *at)
{
    const v5_patch *patch = at->patch;
    double impulse = relax(&at->rows[0], parting_speed(at, 0));
    double turn_a = impulse * patch->points[0].arm_a;
    double turn_b = impulse * patch->points[0].arm_b;
    if (patch->count == 2) {
        double second = relax(&at->rows[1], parting_speed(at, 1) + at->mutual * impulse);
        impulse += second;
        turn_a += second * patch->points[1].arm_a;
        turn_b += second * patch->points[1].arm_b;
    }
    at->a->velocity = ss_along(at->a->velocity, patch->normal, impulse * at->inverse_mass_a);
    at->a->turn_rate += turn_a * at->inverse_inertia_a;
    if (patch->b == V5_WALL)
        return;
    at->b->velocity = ss_along(at->b->velocity, patch->normal, -impulse * at->inverse_mass_b);
    at->b->turn_rate -= turn_b * at->inverse_inertia_b;
}

unsigned ss_v5_solve(v5_context *now)
{
    double inverse_masses[V5_BODIES] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    inverse_masses[V5_BALL] = 1 / now->physics->ball_mass;
    double inverse_inertia = 1 / now->physics->robot_inertia;
    constraint all[V5_MOST_PATCHES];
    constraint *end = all + now->patch_count;
    unsigned touching = 0;
    for (int i = 0; i < now->patch_count; i++) {
        prepare(now, &now->patches[i], inverse_masses, inverse_inertia, &all[i]);
        touching |= 1U << now->patches[i].a | 1U << now->patches[i].b;
    }
    touching &= ~(1U << V5_WALL);

    for (int pass = 0; pass < MOVING_PASSES; pass++)
        for (constraint *at = all; at < end; at++)
            pass_over(at);
    for (unsigned rest = touching; rest;)
        move_robot(now->bodies[take_lowest(&rest)], V5_STEP);
    for (constraint *at = all; at < end; at++) {
        for (int i = 0; i < at->patch->count; i++)
            at->rows[i].wanted = at->rows[i].wanted_after;
        pass_over(at);
    }
    return touching;
}
