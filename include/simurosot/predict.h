/**
 * @file
 * Where the ball will be, if no robot touches it.
 */
#ifndef SIMUROSOT_PREDICT_H
#define SIMUROSOT_PREDICT_H

#include "physics.h"

SS_BEGIN_DECLS

/** Ball models, from the simplest to the best. */
typedef enum ss_predictor {
    SS_PREDICT_LINEAR, /**< A straight line at constant speed, through walls. */
    SS_PREDICT_BOUNCE, /**< Constant speed between bounces. */
    SS_PREDICT_SPIN    /**< Bounces, and the sliding that follows each kick and bounce. */
} ss_predictor;

/** The ball some cycles ahead, from its last two positions: now + cycles * (now - before). */
SS_API ss_vec ss_predict_linear(ss_vec before, ss_vec now, double cycles);

/** Fill path[0..count-1] with the ball's position in each cycle; path[0] is the present. */
SS_API void ss_predict_path(const ss_physics *physics, ss_predictor model, const ss_ball *ball,
                            ss_vec *path, int count);

SS_END_DECLS

#endif
