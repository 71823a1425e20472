/* The names in stored options that our teams no longer have. A name is never used again with
 * another meaning. A team of the user's that has such a parameter keeps it. */
#ifndef SS_ABI_RETIRED_H
#define SS_ABI_RETIRED_H

#include <stdbool.h>

/* Every options file that simurosot has written since release 0.3.0 has this line. */
#define OPTIONS_MARK "# To change a default, remove the # before its name."

/* The name is in lower case. */
bool ss_is_retired_option(const char *name);

/* Release 0.3.0 gave three older names a new meaning, which has its own name now. So this applies
 * only to a file with the mark. NULL for any other name. */
const char *ss_renamed_option(const char *name);

#endif
