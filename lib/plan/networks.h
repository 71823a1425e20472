/* The two networks. The proposer ranks one robot's moves, and the value judges a position. */
#ifndef SS_PLAN_NETWORKS_H
#define SS_PLAN_NETWORKS_H

#include <stdint.h>

#define WEIGHT_UNIT (1.0F / 1024) /* Weights are stored as whole numbers of these. */
#define DISCOUNT 0.99             /* What is left of a goal's value after each move until it. */

enum {
    FEATURES = 128, /* What one robot sees. The value reads those of each side's first robot. */
    MOVES = 32,
    VALUES = 16, /* Only two are used: what the position is worth to us, and to them. */
    LAYERS = 3,
    WIDEST = 2 * FEATURES
};

#define PROPOSER_WIDTHS FEATURES, 128, 96, MOVES
#define VALUE_WIDTHS 2 * FEATURES, 128, 64, VALUES

/* The weights of four outputs stand together: a pair of each for every pair of inputs, and last
 * their biases, each paired with 0. */
#define STORED_FOR(a, b, c, d) (((a) + 2) * (b) + ((b) + 2) * (c) + ((c) + 2) * (d))
#define STORED_OF(widths) STORED_FOR(widths)

enum {
    BLOCK = 4,
    STORED_PROPOSER_WEIGHTS = STORED_OF(PROPOSER_WIDTHS),
    STORED_WEIGHTS = STORED_PROPOSER_WEIGHTS + STORED_OF(VALUE_WIDTHS)
};

/* The proposer's, and then the value's. */
extern const int16_t ss_weights[STORED_WEIGHTS];

#endif
