/* Squares and sets of them, which both hosts' contacts share. `axis` is a heading's vector. */
#ifndef SS_PHYSICS_EDGE_H
#define SS_PHYSICS_EDGE_H

#include <simurosot/world.h>

#include "core/numeric.h"

#define HALF_ROOT_2 0.7071067811865476

/* Takes the lowest-numbered body out of a set, which is a bit mask. */
static inline int take_lowest(unsigned *set)
{
#ifdef __GNUC__
    int index = __builtin_ctz(*set);
#else
    int index = 0;
    while (!(*set >> index & 1))
        index++;
#endif
    *set &= *set - 1;
    return index;
}

/* In separate loops, of which the second vectorises. */
static inline void find_axes(const ss_robot *robots, int count, ss_vec axes[SS_ROBOTS])
{
    double headings[SS_ROBOTS], cosines[SS_ROBOTS], sines[SS_ROBOTS];
    for (int i = 0; i < count; i++)
        headings[i] = wrapped(robots[i].heading);
    for (int i = 0; i < count; i++) {
        ss_vec axis = direction_of_wrapped(headings[i]);
        cosines[i] = axis.x;
        sines[i] = axis.y;
    }
    for (int i = 0; i < count; i++)
        axes[i] = ss_xy(cosines[i], sines[i]);
}

/* The width of a square along a unit vector, in sides. */
static inline double span(ss_vec axis, ss_vec direction)
{
    ss_vec local = to_frame(direction, axis);
    return fabs(local.x) + fabs(local.y);
}

/* The face that looks most towards a point, and how far the point is along its normal. */
static inline double facing(ss_vec axis, ss_vec offset, ss_vec *normal)
{
    ss_vec local = to_frame(offset, axis);
    bool front = fabs(local.x) > fabs(local.y);
    double distance = front ? local.x : local.y;
    *normal = ss_scale(front ? axis : ss_left(axis), sign_of(distance));
    return fabs(distance);
}

/* How far a point at `offset` from the centre is outside a square, and in which direction. */
static inline double distance_to_square(ss_vec offset, ss_vec axis, double half_side,
                                        ss_vec *normal)
{
    ss_vec local = to_frame(offset, axis);
    if (lesser(fabs(local.x), fabs(local.y)) <= half_side)
        return facing(axis, offset, normal) - half_side;
    ss_vec outside = {local.x - copysign(half_side, local.x),
                      local.y - copysign(half_side, local.y)};
    double distance = ss_length(outside);
    *normal = from_frame(ss_scale(outside, 1 / distance), axis);
    return distance;
}

/* The two corners that are farthest against a normal, the farther one first. */
static inline void leading_edge(ss_vec centre, ss_vec axis, double half_side, ss_vec normal,
                                ss_vec corners[2])
{
    ss_vec local = to_frame(normal, axis);
    ss_vec front = ss_scale(axis, copysign(half_side, -local.x));
    ss_vec side = ss_scale(ss_left(axis), copysign(half_side, -local.y));
    corners[0] = ss_add(centre, ss_add(front, side));
    corners[1] = ss_along(corners[0], fabs(local.x) > fabs(local.y) ? side : front, -2);
}

/* Cut an edge down to the part with low <= direction . p <= high. False if none is left. */
static inline bool clip_edge(ss_vec ends[2], ss_vec direction, double low, double high)
{
    double at[2] = {ss_dot(ends[0], direction), ss_dot(ends[1], direction)};
    if (greater(at[0], at[1]) < low || lesser(at[0], at[1]) > high)
        return false;
    ss_vec edge = ss_sub(ends[1], ends[0]);
    for (int i = 0; i < 2; i++) {
        double inside = ss_clamp(at[i], low, high);
        if (inside != at[i])
            ends[i] = ss_along(ends[i], edge, (inside - at[i]) / (at[1] - at[0]));
    }
    return true;
}

#endif
