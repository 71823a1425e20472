#include "physics/contact.h"

/* No overlap is left deeper than this, whatever pushes. */
#define DEEPEST_OVERLAP 0.8
#define MIDDLE_OF_PUSH 0.6 /* As a share of the time since the touch. */

/* A direction at a point, and the leverage it has on the two bodies. */
typedef struct lever {
    body *a, *b;
    ss_vec direction;
    double arm_a, arm_b;
} lever;

static inline lever lever_at(const contact *touch, ss_vec point, ss_vec direction)
{
    return (lever){touch->a, touch->b, direction,
                   ss_cross(ss_sub(point, touch->a->motion->position), direction),
                   ss_cross(ss_sub(point, touch->b->motion->position), direction)};
}

static inline double separation_speed(const lever *at)
{
    const ss_robot *a = at->a->motion;
    const ss_robot *b = at->b->motion;
    return ss_dot(ss_sub(a->velocity, b->velocity), at->direction) + a->turn_rate * at->arm_a -
           b->turn_rate * at->arm_b;
}

/* How much a unit impulse at one lever changes the speed at another with the same body a. */
static inline double coupling(const lever *one, const lever *other)
{
    double alignment = ss_dot(one->direction, other->direction);
    double total =
        one->a->inverse_mass * alignment + one->a->inverse_inertia * one->arm_a * other->arm_a;
    if (one->b == other->b)
        total +=
            one->b->inverse_mass * alignment + one->b->inverse_inertia * one->arm_b * other->arm_b;
    return total;
}

/* For a small angle. The next substep computes the axis afresh. */
static inline ss_vec turned_slightly(ss_vec axis, double angle)
{
    return from_frame(ss_xy(1 - 0.5 * angle * angle, angle), axis);
}

static inline void push_body(body *pushed, ss_vec direction, double arm, double impulse,
                             double shift)
{
    ss_robot *motion = pushed->motion;
    motion->velocity = ss_along(motion->velocity, direction, impulse * pushed->inverse_mass);
    motion->position = ss_along(motion->position, direction, shift * pushed->inverse_mass);
    motion->turn_rate += impulse * arm * pushed->inverse_inertia;
    double turn = shift * arm * pushed->inverse_inertia;
    motion->heading += turn;
    pushed->axis = turned_slightly(pushed->axis, turn);
}

static inline void push(const lever *at, double impulse, double shift)
{
    push_body(at->a, at->direction, at->arm_a, impulse, shift);
    push_body(at->b, at->direction, at->arm_b, -impulse, -shift);
}

/* How far apart to move the bodies: all that they closed in this substep, plus the rebound, plus
 * a part of any older overlap. */
static inline double correction(const ss_physics *physics, const surface *material, double depth,
                                double approach, double elapsed)
{
    if (depth <= 0)
        return depth;
    double fresh = ss_clamp(approach * elapsed, 0, depth);
    double old = depth - fresh;
    return (1 + material->restitution) * fresh +
           greater(physics->recovery * old, old - DEEPEST_OVERLAP);
}

static inline void apply_friction(const surface *material, const lever *along, double impulse,
                                  double shift, double elapsed)
{
    if (impulse <= 0)
        return;
    double drag =
        limit(-separation_speed(along) / coupling(along, along), material->friction * impulse);
    push(along, drag, drag * lesser(elapsed, shift / impulse));
}

void ss_resolve_contact(const ss_physics *physics, const surface *material, const contact *touch,
                        double elapsed)
{
    lever normal = lever_at(touch, touch->point, touch->normal);
    lever tangent = lever_at(touch, touch->point, ss_left(touch->normal));
    double mass = 1 / coupling(&normal, &normal);
    double approach = -separation_speed(&normal);
    double impulse = greater(0, (1 + material->restitution) * approach * mass);
    double shift = correction(physics, material, touch->depth, approach, elapsed) * mass;
    push(&normal, impulse, shift);
    apply_friction(material, &tangent, impulse, shift, elapsed);
}

void ss_hold_back(const contact *touch, double share, double most)
{
    lever at = lever_at(touch, touch->point, touch->normal);
    double mass = 1 / (at.b->inverse_mass + at.b->inverse_inertia * square(at.arm_b));
    push_body(at.b, at.direction, at.arm_b,
              -ss_clamp(-separation_speed(&at) * share * mass, 0, most), 0);
}

contact ss_ball_against_robot(const ss_physics *physics, body *ball, body *robot)
{
    ss_vec centre = ball->motion->position;
    ss_vec offset = ss_sub(centre, robot->motion->position);
    contact touch = {.a = ball, .b = robot};
    double distance = distance_to_square(offset, robot->axis, HALF_SIDE, &touch.normal);
    touch.depth = physics->ball.margin - distance;
    touch.point = ss_along(centre, touch.normal, -physics->ball.margin);
    return touch;
}

/* The ball slides along a robot that turns, so the push acted where the two were a moment ago. */
void ss_push_ball(const ss_physics *physics, const contact *touch, double elapsed)
{
    lever normal = lever_at(touch, touch->point, touch->normal);
    double approach = -separation_speed(&normal);
    double back = MIDDLE_OF_PUSH * (approach > 0 ? lesser(elapsed, touch->depth / approach) : 0);
    ss_robot motions[2];
    body bodies[2] = {*touch->a, *touch->b};
    for (int i = 0; i < 2; i++) {
        motions[i] = *bodies[i].motion;
        motions[i].position = ss_along(motions[i].position, motions[i].velocity, -back);
        bodies[i].motion = &motions[i];
    }
    bodies[1].axis = turned_slightly(bodies[1].axis, -back * motions[1].turn_rate);
    contact earlier = ss_ball_against_robot(physics, &bodies[0], &bodies[1]);
    bool same_side = ss_dot(earlier.normal, touch->normal) > 0.5;
    lever pushing = same_side ? lever_at(&earlier, earlier.point, earlier.normal) : normal;
    pushing.a = touch->a;
    pushing.b = touch->b;
    double mass = 1 / coupling(&pushing, &normal);
    push(&pushing, greater(0, (1 + physics->ball.restitution) * approach * mass),
         correction(physics, &physics->ball, touch->depth, approach, elapsed) * mass);
}

typedef struct pair_matrix {
    double first, second, mutual;
} pair_matrix;

/* The smallest pushes, neither of them a pull, that give at least the wanted changes. */
static inline ss_vec least_pushes(const pair_matrix *k, ss_vec wanted)
{
    double determinant = k->first * k->second - k->mutual * k->mutual;
    ss_vec both = {k->second * wanted.x - k->mutual * wanted.y,
                   k->first * wanted.y - k->mutual * wanted.x};
    if (both.x > 0 && both.y > 0 && determinant > 1e-9)
        return ss_scale(both, 1 / determinant);
    if (wanted.x > 0 && both.y <= 0)
        return ss_xy(wanted.x / k->first, 0);
    return ss_xy(0, greater(0, wanted.y) / k->second);
}

void ss_resolve_contact_pair(const ss_physics *physics, const surface *material,
                             const contact touches[2], double give, double elapsed)
{
    lever first = lever_at(&touches[0], touches[0].point, touches[0].normal);
    lever second = lever_at(&touches[1], touches[1].point, touches[1].normal);
    lever tangent = lever_at(&touches[0], touches[0].point, ss_left(touches[0].normal));
    pair_matrix k = {(1 + give) * coupling(&first, &first), (1 + give) * coupling(&second, &second),
                     coupling(&first, &second)};
    ss_vec approach = {-separation_speed(&first), -separation_speed(&second)};

    ss_vec shifts = least_pushes(
        &k, ss_xy(correction(physics, material, touches[0].depth, approach.x, elapsed),
                  correction(physics, material, touches[1].depth, approach.y, elapsed)));
    /* A contact whose gap stays open takes no impulse. */
    ss_vec wanted = ss_scale(approach, 1 + material->restitution);
    ss_vec impulses =
        least_pushes(&k, ss_xy(shifts.x > 0 ? wanted.x : -1e9, shifts.y > 0 ? wanted.y : -1e9));

    push(&first, impulses.x, shifts.x);
    push(&second, impulses.y, shifts.y);
    double share = first.b == second.b ? 1 : 0;
    apply_friction(material, &tangent, impulses.x + share * impulses.y, shifts.x + share * shifts.y,
                   elapsed);
}
