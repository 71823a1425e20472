/* Robots' outlines, as the referees test them. */
#ifndef SS_PHYSICS_OUTLINE_H
#define SS_PHYSICS_OUTLINE_H

#include "core/rule_book.h"

#define V5_JUDGED_HALF_SIDE 3.9341 /* A little more than its robots really have. */

typedef struct area {
    ss_vec low, high;
} area;

bool ss_robots_touch(const rule_book *book, ss_pose a, ss_pose b);

/* This uses the whole body, as Simuro5v5 does for placements. */
bool ss_body_touches_area(ss_pose robot, area region);

/* How far a point is from a square body; 0 within it. */
static inline double gap_to_body(ss_pose robot, double half_side, ss_vec point)
{
    ss_vec local = to_frame(ss_sub(point, robot.position), ss_direction(robot.heading));
    return ss_distance(local, ss_xy(limit(local.x, half_side), limit(local.y, half_side)));
}

#endif
