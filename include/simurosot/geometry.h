/**
 * @file
 * Vectors and angles, in centimetres and radians.
 *
 * The trigonometry is the library's own, so that Linux and Windows builds of a
 * team give the same bits.
 */
#ifndef SIMUROSOT_GEOMETRY_H
#define SIMUROSOT_GEOMETRY_H

#include <math.h>
#include <stdbool.h>

#include "api.h"

SS_BEGIN_DECLS

#define SS_PI 3.14159265358979323846

/** A point or a displacement. */
typedef struct ss_vec {
    double x, y;
} ss_vec;

/** A position and a heading, counter-clockwise from +x. */
typedef struct ss_pose {
    ss_vec position;
    double heading;
} ss_pose;

/** Make a vector, in C or C++. */
static inline ss_vec ss_xy(double x, double y)
{
    ss_vec v = {x, y};
    return v;
}

/** a + b. */
static inline ss_vec ss_add(ss_vec a, ss_vec b)
{
    return ss_xy(a.x + b.x, a.y + b.y);
}

/** a - b. */
static inline ss_vec ss_sub(ss_vec a, ss_vec b)
{
    return ss_xy(a.x - b.x, a.y - b.y);
}

/** v times a number. */
static inline ss_vec ss_scale(ss_vec v, double factor)
{
    return ss_xy(v.x * factor, v.y * factor);
}

/** from + amount * step. */
static inline ss_vec ss_along(ss_vec from, ss_vec step, double amount)
{
    return ss_xy(from.x + step.x * amount, from.y + step.y * amount);
}

/** The dot product. */
static inline double ss_dot(ss_vec a, ss_vec b)
{
    return a.x * b.x + a.y * b.y;
}

/** The cross product: positive when b points to the left of a. */
static inline double ss_cross(ss_vec a, ss_vec b)
{
    return a.x * b.y - a.y * b.x;
}

/** v turned a quarter turn counter-clockwise. */
static inline ss_vec ss_left(ss_vec v)
{
    return ss_xy(-v.y, v.x);
}

/** The length of v. */
static inline double ss_length(ss_vec v)
{
    return sqrt(ss_dot(v, v));
}

/** The distance between two points. */
static inline double ss_distance(ss_vec a, ss_vec b)
{
    return ss_length(ss_sub(a, b));
}

/** v scaled to length 1, or (0, 0) if it has no length. */
static inline ss_vec ss_unit(ss_vec v)
{
    double length = ss_length(v);
    return length > 1e-12 ? ss_scale(v, 1 / length) : ss_xy(0, 0);
}

/** The value within low..high that is nearest to the given one. NaN gives low. */
static inline double ss_clamp(double value, double low, double high)
{
    double raised = value > low ? value : low;
    return raised < high ? raised : high;
}

/** The same angle within -pi..pi. NaN and angles beyond 1e9 give 0. */
SS_API double ss_wrap(double angle);

/** The unit vector (cos, sin) of an angle, good to 1e-10. */
SS_API ss_vec ss_direction(double angle);

/** The direction of v within -pi..pi; 0 for the zero vector. */
SS_API double ss_angle(ss_vec v);

/** The point of the segment a b that is nearest to a given one; a if a and b coincide. */
SS_API ss_vec ss_nearest_on_segment(ss_vec point, ss_vec a, ss_vec b);

/**
 * Whether a point lies in the triangle a b c, edges included, in either winding.
 * A flat triangle holds only the points of its edges.
 */
SS_API bool ss_in_triangle(ss_vec point, ss_vec a, ss_vec b, ss_vec c);

SS_END_DECLS

#endif
