/* The one estimate of who scores next: a small network, fitted to the outcomes of self-play. */
#ifndef SS_PLAN_VALUE_NETWORK_H
#define SS_PLAN_VALUE_NETWORK_H

#include "plan/value/features.h"

#define GOAL_DISCOUNT 0.997     /* A goal counts for this share less with each cycle until it. */
#define TERRITORY_DISCOUNT 0.99 /* The same for where the ball will be. */
#define FOUL_DISCOUNT 0.92
#define WEIGHT_UNIT                                                                                \
    (1.0F / 256) /* Weights are whole numbers of these, which keeps their file short. */

enum {
    WIDE = 64,
    NARROW = 32
};

/* The outputs. All but the territory are log odds. */
enum {
    WE_SCORE,
    THEY_SCORE,
    TERRITORY, /* How well the ball will lie for us, on average. It is far less noisy than the
                  goals. */
    WE_FOUL,   /* In the next few cycles, which are just past the end of a rollout. */
    OUTPUTS
};

/* A layer has a row for each input, and then one of biases. */
typedef struct network {
    float first[FEATURES + 1][WIDE];
    float second[WIDE + 1][NARROW];
    float last[NARROW + 1][OUTPUTS];
} network;

typedef struct activity {
    float wide[WIDE], narrow[NARROW], outputs[OUTPUTS];
} activity;

extern const network ss_fitted_network;

void ss_run_network(const network *weights, const float features[FEATURES], activity *result);

/* The chance that goes with log odds. It avoids exp, whose last bit differs between platforms. */
static inline double chance_of(double odds)
{
    double against = 1 - ss_clamp(odds, -30, 30) / 1024;
    for (int i = 0; i < 10; i++)
        against *= against;
    return 1 / (1 + against);
}

#endif
