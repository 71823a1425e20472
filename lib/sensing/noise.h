/* How noisy the reports are, found from motion that the physics leaves no choice about. */
#ifndef SS_SENSING_NOISE_H
#define SS_SENSING_NOISE_H

#include "core/numeric.h"

/* All zero has seen nothing. */
typedef struct noise_gauge {
    double low_miss; /* Three misses in ten are smaller. Collisions cause the large ones. */
    int samples;
} noise_gauge;

#define LEAST_MISS 2e-4

static inline void gauge_miss(noise_gauge *self, double miss)
{
    self->samples += self->samples < 1000;
    double step = 0.02 + 8.0 / (20 + self->samples);
    double factor = fabs(miss) > self->low_miss ? 1 + 0.3 * step : 1 - 0.7 * step;
    self->low_miss = greater(LEAST_MISS, self->low_miss * factor);
}

/* The standard deviation of a report. A miss compares two moves, of which the second keeps the
 * share `kept` of the first, so three reports have gone into it. */
static inline double noise_of(const noise_gauge *self, double kept)
{
    return self->low_miss / (0.385 * sqrt(1 + square(1 + kept) + square(kept)));
}

#endif
