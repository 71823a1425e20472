/* Robots' outlines, as the referees test them. */
#ifndef SS_PHYSICS_OUTLINE_H
#define SS_PHYSICS_OUTLINE_H

#include "core/rule_book.h"

#define V5_JUDGED_HALF_SIDE 3.9341 /* A little more than its robots really have. */

typedef struct area {
    ss_vec low, high;
} area;

bool ss_robots_touch(const rule_book *book, ss_pose a, ss_pose b);

/* These use the whole body, as Simuro5v5 does for placements. */
bool ss_body_touches_area(ss_pose robot, area region);
bool ss_body_touches_circle(ss_pose robot, ss_vec centre, double radius);

#endif
