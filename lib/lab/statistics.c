#include "lab/statistics.h"

#include "core/numeric.h"

#define Z_95 1.959964

estimate rate_of(int successes, int trials)
{
    if (trials == 0)
        return (estimate){0, 0, 1};
    double rate = (double)successes / trials;
    double pull = square(Z_95) / trials;
    double centre = (rate + pull / 2) / (1 + pull);
    double spread = sqrt(pull * rate * (1 - rate) + square(pull) / 4) / (1 + pull);
    return (estimate){rate, greater(0, lesser(rate, centre - spread)),
                      lesser(1, greater(rate, centre + spread))};
}
