/* What a rehearsed strike is worth, in goals. */
#ifndef ARCSHOT_VALUE_H
#define ARCSHOT_VALUE_H

#include "situation.h"

#define WORTHLESS (-2.0)

/* `crowd` is the set of robots that the rehearsal included, as bits. */
double value_of_strike(const situation *now, int striker, unsigned crowd,
                       const ss_rehearsal *result);

#endif
