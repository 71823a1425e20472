/* All that makes a file of an earlier release read as one of today's. tests/formats has a sample of
 * each version. Scenarios have only gained keys, and recordings have one version. */
#ifndef LAB_SETTINGS_MIGRATIONS_H
#define LAB_SETTINGS_MIGRATIONS_H

#include <jansson.h>
#include <stdbool.h>

/* The first line of results or of a tuning, or a baseline. */
void migrate_header(json_t *header);

/* Whether an options file may name it although no team has it any more. */
bool is_retired_option(const char *name);

#endif
