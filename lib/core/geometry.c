#include <simurosot/geometry.h>

#include "core/numeric.h"

double ss_wrap(double angle)
{
    if (fabs(angle) <= SS_PI)
        return angle;
    if (!(fabs(angle) <= 1e9))
        return 0;
    int turns = (int)(angle * (0.5 / SS_PI) + 0.5 * sign_of(angle));
    return limit(angle - turns * (2 * SS_PI), SS_PI);
}

ss_vec ss_direction(double angle)
{
    return direction_of_wrapped(wrapped(angle));
}

/* The angle of (x, y) for 0 <= y <= x: the nearest of nine known angles plus a short series. */
static double octant_angle(double x, double y)
{
    static const double eighths[] = {0.0,
                                     0.12435499454676144,
                                     0.24497866312686414,
                                     0.3587706702705722,
                                     0.4636476090008061,
                                     0.5585993153435624,
                                     0.6435011087932844,
                                     0.7188299996216245,
                                     0.7853981633974483};
    double slope = y / x;
    int nearest = (int)(slope * 8 + 0.5);
    double known = nearest * 0.125;
    double rest = (slope - known) / (1 + slope * known);
    double z = rest * rest;
    return eighths[nearest] +
           rest * (1 - z * (1.0 / 3 - z * (0.2 - z * (1.0 / 7 - z * (1.0 / 9)))));
}

double ss_angle(ss_vec v)
{
    double x = fabs(v.x);
    double y = fabs(v.y);
    if (!finite_number(x) || !finite_number(y) || (x == 0 && y == 0))
        return 0;
    double angle = y <= x ? octant_angle(x, y) : SS_PI / 2 - octant_angle(y, x);
    if (v.x < 0)
        angle = SS_PI - angle;
    return v.y < 0 ? -angle : angle;
}

ss_vec ss_nearest_on_segment(ss_vec point, ss_vec a, ss_vec b)
{
    ss_vec edge = ss_sub(b, a);
    double length2 = ss_dot(edge, edge);
    if (length2 == 0)
        return a;
    return ss_along(a, edge, ss_clamp(ss_dot(ss_sub(point, a), edge) / length2, 0, 1));
}

static bool on_segment(ss_vec point, ss_vec a, ss_vec b)
{
    return squared_distance(point, ss_nearest_on_segment(point, a, b)) < 1e-18;
}

bool ss_in_triangle(ss_vec point, ss_vec a, ss_vec b, ss_vec c)
{
    double area = ss_cross(ss_sub(b, a), ss_sub(c, a));
    if (area == 0)
        return on_segment(point, a, b) || on_segment(point, b, c) || on_segment(point, c, a);
    return area * ss_cross(ss_sub(b, a), ss_sub(point, a)) >= 0 &&
           area * ss_cross(ss_sub(c, b), ss_sub(point, b)) >= 0 &&
           area * ss_cross(ss_sub(a, c), ss_sub(point, c)) >= 0;
}
