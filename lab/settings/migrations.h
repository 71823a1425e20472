/* All that makes a file of an earlier release read as one of today's. tests/formats has a sample of
 * each version. Scenarios have only gained keys, and recordings have one version. A module reads
 * options too, so theirs are in abi/retired.h. */
#ifndef LAB_SETTINGS_MIGRATIONS_H
#define LAB_SETTINGS_MIGRATIONS_H

#include <jansson.h>

/* The first line of results or of a tuning, or a baseline. */
void migrate_header(json_t *header);

#endif
