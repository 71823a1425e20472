/* Inline arithmetic for the hot loops. It uses only + - * / and sqrt, which IEEE 754 fixes
 * to the bit, so every platform agrees. */
#ifndef SS_CORE_NUMERIC_H
#define SS_CORE_NUMERIC_H

#include <simurosot/geometry.h>

/* For our own invariants. The tests' copy of the library checks them, and a module never does. */
#ifdef SS_ASSERTIONS
#include <assert.h>
#define SS_ASSERT(condition, fault) assert((condition) && (fault))
#else
#define SS_ASSERT(condition, fault) ((void)0)
#endif

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define DEGREE (SS_PI / 180)

static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline double square(double a)
{
    return a * a;
}

/* -1 or 1, never 0. */
static inline double sign_of(double a)
{
    return copysign(1, a);
}

static inline double limit(double value, double bound)
{
    return ss_clamp(value, -bound, bound);
}

/* mingw's isfinite is a call into x87 code; this is as exact and stays inline. */
static inline bool finite_number(double a)
{
    return fabs(a) <= 1.7976931348623157e308;
}

static inline double squared_distance(ss_vec a, ss_vec b)
{
    return square(a.x - b.x) + square(a.y - b.y);
}

static inline double wrapped(double angle)
{
    return fabs(angle) <= SS_PI ? angle : ss_wrap(angle);
}

/* For angles within -pi..pi: Chebyshev fits on the half angle, doubled. Having no branches,
 * it vectorises. */
static inline ss_vec direction_of_wrapped(double angle)
{
    double half = 0.5 * angle;
    double z = half * half;
    double z2 = z * z;
    double sine = (-0.16666666666668767 + z * 0.00833333333176694) +
                  z2 * ((-0.0001984126889710584 + z * 2.755714061167753e-06) +
                        z2 * (-2.5037451865742988e-08 + z * 1.5512923679140956e-10));
    double cosine = (-0.499999999998689 + z * 0.04166666663020191) +
                    z2 * ((-0.0013888887181184447 + z * 2.480129282035599e-05) +
                          z2 * (-2.753428786749212e-07 + z * 2.004303423553247e-09));
    sine = half + half * z * sine;
    cosine = 1 + z * cosine;
    return ss_xy(1 - 2 * sine * sine, 2 * sine * cosine);
}

/* A world vector in the frame whose x axis is the unit vector `axis`, and back. */
static inline ss_vec to_frame(ss_vec v, ss_vec axis)
{
    return ss_xy(ss_dot(axis, v), ss_cross(axis, v));
}

static inline ss_vec from_frame(ss_vec v, ss_vec axis)
{
    return ss_xy(v.x * axis.x - v.y * axis.y, v.x * axis.y + v.y * axis.x);
}

/* The same thing seen from the other end of the field. */
static inline ss_vec turned(ss_vec v)
{
    return ss_xy(-v.x, -v.y);
}

static inline double turned_heading(double heading)
{
    return heading > 0 ? heading - SS_PI : heading + SS_PI;
}

static inline ss_pose turned_pose(ss_pose pose)
{
    return (ss_pose){turned(pose.position), turned_heading(pose.heading)};
}

#endif
