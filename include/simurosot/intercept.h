/**
 * @file
 * Who can get where, and when. These are quick estimates that ignore other robots.
 */
#ifndef SIMUROSOT_INTERCEPT_H
#define SIMUROSOT_INTERCEPT_H

#include "physics.h"

SS_BEGIN_DECLS

/** How far a robot gets in some cycles at full throttle, from a speed in that direction. */
SS_API double ss_reach(const ss_physics *physics, double speed, int cycles);

/**
 * The first cycle in which a robot can touch the ball, with either face.
 *
 * @param path  The ball in each cycle, as from ss_predict_path.
 * @return An index into the path, or `count` if the ball stays out of reach.
 */
SS_API int ss_intercept(const ss_physics *physics, const ss_robot *robot, const ss_vec *path,
                        int count);

SS_END_DECLS

#endif
