/* Simuro5v5's config.json, of which we use the seven constants of the drive. */
#ifndef LAB_SETTINGS_HOST_CONFIG_H
#define LAB_SETTINGS_HOST_CONFIG_H

#include <simurosot/physics.h>

#include "settings/json_fields.h"

/* These give physics that live as long as the program, or NULL for the usual drive or an error. */
const ss_physics *read_host_config(const char *path, error *problem);
const ss_physics *stored_drive(const json_t *constants, error *problem);

/* What stored_drive reads. NULL for NULL. */
json_t *json_drive(const ss_physics *physics);

#endif
