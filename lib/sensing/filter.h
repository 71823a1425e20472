/* A running estimate of the whole world. The physics moves it on, and each report corrects it by
 * as much as that report can be trusted: a Kalman filter for each position and heading. */
#ifndef SS_SENSING_FILTER_H
#define SS_SENSING_FILTER_H

#include "core/frame.h"

/* The variances of a value and of its change in a cycle, and their covariance. */
typedef struct doubt {
    double value, both, change;
} doubt;

typedef struct filter {
    ss_world world;
    ss_wheels wheels[SS_ROBOTS]; /* Ours are known. Theirs are inferred from how they move. */
    doubt ball, positions[SS_ROBOTS], headings[SS_ROBOTS];
    double position_noise, heading_noise; /* Of a report, as standard deviations. */
} filter;

/* Start from a world that was taken from the reports as they are. */
void ss_filter_start(filter *self, const ss_world *world, bool at_rest);

/* Move on by a cycle in which `ours` acted. The ball and the robots are corrected unless NULL. */
void ss_filter_step(filter *self, const ss_physics *physics, const ss_wheels ours[SS_TEAM_SIZE],
                    const ss_vec *ball, const ss_pose *robots);

#endif
