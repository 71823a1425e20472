/* How far our physics strays from recorded play. docs/physics.md defines the samples. */
#ifndef LAB_FIDELITY_FIDELITY_H
#define LAB_FIDELITY_FIDELITY_H

#include <simurosot/physics.h>

#include "recordings/recording.h"
#include "settings/names.h"
#include "statistics/samples.h"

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
    FIDELITY_HORIZONS = 4
};
extern const int fidelity_horizons[FIDELITY_HORIZONS];

enum {
    HELD_CYCLES = 15,
    ESCAPE_CYCLES = 30
};
#define HELD_RADIUS 2.5
#define ESCAPE_DISTANCE 5.0

/* Moments at which the ball has been held, and how often it then got free. */
typedef struct held_balls {
    int count, real_escapes, our_escapes;
} held_balls;

typedef struct fidelity {
    const ss_physics *physics;                     /* NULL for that of each recording's host. */
    bool hosts[RULE_SETS];                         /* Those that the recordings came from. */
    samples errors[ENCOUNTERS][FIDELITY_HORIZONS]; /* cm */
    held_balls held;
    int served_delay; /* For recordings from `serve`. */
    int delay;        /* That of the latest passage. */
    bool inferred;    /* Some commands came from the robots' motion. */
} fidelity;

/* A passage_visitor whose context is a fidelity. */
void fidelity_measure(const passage *play, void *context);

void fidelity_free(fidelity *result);

#endif
