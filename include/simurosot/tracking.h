/**
 * @file
 * Velocities from positions, which are all that a host reports.
 * The export adapters do this for a team; call it yourself only without them.
 */
#ifndef SIMUROSOT_TRACKING_H
#define SIMUROSOT_TRACKING_H

#include "physics.h"

SS_BEGIN_DECLS

/** A running estimate of the ball. */
typedef struct ss_ball_track {
    ss_ball ball;
    double last_change; /**< Size of the latest change of velocity, cm a cycle squared. */
} ss_ball_track;

/** A robot's state from its poses in two cycles running. */
SS_API ss_robot ss_track_robot(ss_pose before, ss_pose now);

/** Start a track with the ball at rest, as it is after every restart. */
SS_API ss_ball_track ss_track_ball_start(ss_vec position);

/** Add the next cycle's position. Roll and spin are inferred from slides and bounces. */
SS_API void ss_track_ball(const ss_physics *physics, ss_ball_track *track, ss_vec position);

SS_END_DECLS

#endif
