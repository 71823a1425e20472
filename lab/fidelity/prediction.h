/* Scoring the ball predictors on recorded play. docs/shot.md defines the samples. */
#ifndef LAB_FIDELITY_PREDICTION_H
#define LAB_FIDELITY_PREDICTION_H

#include <simurosot/predict.h>

#include "recordings/recording.h"
#include "statistics/samples.h"

enum {
    PREDICTORS = SS_PREDICT_SPIN + 1,
    PREDICTION_HORIZONS = 4
};
extern const int prediction_horizons[PREDICTION_HORIZONS];

typedef struct prediction_score {
    const ss_physics *physics;
    samples errors[PREDICTORS][2][PREDICTION_HORIZONS]; /* cm; the second index is "near a wall". */
} prediction_score;

/* A passage_visitor whose context is a prediction_score. */
void prediction_measure(const passage *play, void *context);

void prediction_free(prediction_score *score);

#endif
