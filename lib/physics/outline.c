#include "physics/outline.h"

#include "core/numeric.h"

/* The Middle League mirrors each robot's corners in its centre line. Teams are judged that way,
 * so we do too. */
static void middle_corners(ss_pose robot, ss_vec corners[4])
{
    ss_vec arm = ss_scale(ss_direction(SS_PI / 4 - robot.heading), 5.7);
    for (int i = 0; i < 4; i++, arm = ss_left(arm))
        corners[i] = ss_add(robot.position, arm);
}

static bool corner_on_edge(const ss_vec corners[4], const ss_vec outline[4])
{
    const double edge = 5.7 * 1.4142135623730951;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            if (ss_distance(corners[i], outline[j]) +
                    ss_distance(corners[i], outline[(j + 1) % 4]) <
                edge + 0.2)
                return true;
    return false;
}

static double half_width(ss_vec axis, ss_vec half_sides, ss_vec direction)
{
    ss_vec local = to_frame(direction, axis);
    return half_sides.x * fabs(local.x) + half_sides.y * fabs(local.y);
}

static bool body_touches_box(ss_pose robot, ss_vec centre, ss_vec axis, ss_vec half_sides)
{
    ss_vec own_axis = ss_direction(robot.heading);
    ss_vec directions[] = {axis, ss_left(axis), own_axis, ss_left(own_axis)};
    for (int i = 0; i < COUNT_OF(directions); i++)
        if (fabs(ss_dot(ss_sub(robot.position, centre), directions[i])) >
            half_width(axis, half_sides, directions[i]) +
                half_width(own_axis, ss_xy(V5_JUDGED_HALF_SIDE, V5_JUDGED_HALF_SIDE),
                           directions[i]))
            return false;
    return true;
}

bool ss_robots_touch(const rule_book *book, ss_pose a, ss_pose b)
{
    double distance2 = squared_distance(a.position, b.position);
    if (!(distance2 <= square(12)))
        return false;
    if (book->tests_whole_bodies)
        return body_touches_box(a, b.position, ss_direction(b.heading),
                                ss_xy(V5_JUDGED_HALF_SIDE, V5_JUDGED_HALF_SIDE));
    if (distance2 < square(8))
        return true;
    ss_vec of_a[4];
    ss_vec of_b[4];
    middle_corners(a, of_a);
    middle_corners(b, of_b);
    return corner_on_edge(of_a, of_b) || corner_on_edge(of_b, of_a);
}

bool ss_body_touches_area(ss_pose robot, area region)
{
    ss_vec half_sides = ss_scale(ss_sub(region.high, region.low), 0.5);
    return body_touches_box(robot, ss_add(region.low, half_sides), ss_xy(1, 0), half_sides);
}
