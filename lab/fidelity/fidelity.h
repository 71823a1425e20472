/* How far our physics, our ball predictors and our referee stray from recorded play. The manual
 * defines the samples. */
#ifndef LAB_FIDELITY_FIDELITY_H
#define LAB_FIDELITY_FIDELITY_H

#include <simurosot/physics.h>
#include <simurosot/predict.h>

#include "recordings/recording.h"
#include "settings/names.h"
#include "statistics/statistics.h"

typedef enum encounter {
    BALL_FREE,
    BALL_WALL,
    BALL_ROBOT,
    BALL_TOUCHED, /* At any time within the horizon; these samples overlap the others. */
    ROBOT_FREE,
    ROBOT_WALL,
    ROBOT_ROBOT,
    ROBOT_BALL,
    ENCOUNTERS
} encounter;

enum {
    HORIZONS = 4,
    PREDICTORS = SS_PREDICT_SPIN + 1,
    HELD_CYCLES = 15,
    ESCAPE_CYCLES = 30,
    UNKNOWN_DELAY = -1
};
extern const int fidelity_horizons[HORIZONS], prediction_horizons[HORIZONS];
#define HELD_RADIUS 2.5
#define ESCAPE_DISTANCE 5.0

typedef struct fidelity {
    const ss_physics *physics;            /* NULL for that of each recording's host. */
    samples errors[ENCOUNTERS][HORIZONS]; /* cm */
    int held, real_escapes,
        our_escapes;  /* Moments of a held ball, and how often it then got free. */
    int served_delay; /* For recordings from `serve`. */
    int delay;        /* That of the latest passage. */
    bool inferred;    /* Some commands came from the robots' motion. */

    samples predictions[PREDICTORS][2][HORIZONS]; /* cm; the second index is "near a wall". */

    long votes[SS_MAX_DELAY + 1]; /* The moves that a delay explains and another does not. */
    bool served;                  /* Some of the recordings are from `serve`. */
    bool hosts[RULE_SETS];        /* Those that they came from. */

    int restarts;
    int called;      /* With the right kind and side, within 5 cycles of the real ruling. */
    int false_calls; /* Rulings after which play went on. A repeated one counts once. */
} fidelity;

/* Each adds to its part of a fidelity, which is its context. */
passage_visitor fidelity_measure, prediction_measure, delay_measure;

/* UNKNOWN_DELAY unless one delay is clearly the best. */
int measured_delay(const fidelity *result);

/* Adds how our referee agrees with a log's restarts, without those that follow from no ruling:
 * those of a period and of a shoot-out. `allowance` is the crowding allowance of a real log's year.
 */
bool measure_agreement(const char *path, const ss_game_settings *assumed, int allowance,
                       fidelity *total, error *problem);

void fidelity_free(fidelity *result);

#endif
