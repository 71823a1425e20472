/* The names in stored options that our teams no longer have. A name is never used again with
 * another meaning. A team of the user's that has such a parameter keeps it. */
#ifndef SS_ABI_RETIRED_H
#define SS_ABI_RETIRED_H

#include <stdbool.h>

/* The name is in lower case. */
bool ss_is_retired_option(const char *name);

#endif
