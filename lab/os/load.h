/* Whether times by the wall clock say more about other programs than about ours. */
#ifndef LAB_OS_LOAD_H
#define LAB_OS_LOAD_H

#include <stdlib.h>

#include "os/system.h"

/* Windows has no load average, and is never taken to be busy. */
static inline bool machine_is_busy(void)
{
#ifdef _WIN32
    return false;
#else
    double load;
    return getloadavg(&load, 1) == 1 && load > 1.5 * core_count();
#endif
}

#endif
