/**
 * @file
 * Seeded random numbers that are the same on every platform.
 */
#ifndef SIMUROSOT_RANDOM_H
#define SIMUROSOT_RANDOM_H

#include <stdint.h>

#include "api.h"

SS_BEGIN_DECLS

/** A generator. Copy it to replay its sequence. */
typedef struct ss_random {
    uint64_t state;
} ss_random;

/** A generator for one seed. Different streams of a seed are unrelated. */
SS_API ss_random ss_random_start(uint64_t seed, uint64_t stream);

/** The next 64 random bits. */
SS_API uint64_t ss_random_bits(ss_random *random);

/** A uniform number from low up to high. */
SS_API double ss_random_between(ss_random *random, double low, double high);

/** A bell-shaped number with mean 0 and standard deviation 1, never beyond 3.5. */
SS_API double ss_random_normal(ss_random *random);

SS_END_DECLS

#endif
