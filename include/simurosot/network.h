/**
 * @file
 * A network file (.ssn), which `simurosot train` writes. The planner of skills.h plays it.
 *
 * A module gets one in its ss_setup, from its build or from `network=FILE`. To give one yourself,
 * point ss_setup.network at the file's bytes before you call ss_skills_new.
 */
#ifndef SIMUROSOT_NETWORK_H
#define SIMUROSOT_NETWORK_H

#include <stdbool.h>
#include <stddef.h>

#include "api.h"

SS_BEGIN_DECLS

/** The bytes of a file. Set the first two fields, and zero the rest. */
typedef struct ss_network {
    const void *bytes;
    size_t size;
    bool read;       /**< ss_skills_new has been given it. That keeps no pointer to the bytes. */
    char fault[160]; /**< Why it cannot be played, or empty. The default then plays in its place. */
} ss_network;

/** Whether this release can play the file. If not, `fault` says why. */
SS_API bool ss_network_check(ss_network *file);

SS_END_DECLS

#endif
