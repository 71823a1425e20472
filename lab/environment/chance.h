#ifndef LAB_ENVIRONMENT_CHANCE_H
#define LAB_ENVIRONMENT_CHANCE_H

#include <simurosot/random.h>

static inline bool by_chance(ss_random *random, double share)
{
    return ss_random_between(random, 0, 1) < share;
}

static inline int pick(ss_random *random, int choices)
{
    return (int)ss_random_between(random, 0, choices);
}

static inline double spread(ss_random *random, double width)
{
    return ss_random_between(random, -width, width);
}

#endif
