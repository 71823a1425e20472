/* Simuro5v5's config.json, and the constants of the drive that stored files may have. */
#ifndef LAB_SETTINGS_HOST_CONFIG_H
#define LAB_SETTINGS_HOST_CONFIG_H

#include <simurosot/physics.h>

#include "settings/json_fields.h"

/* What a release of the host reads. */
typedef struct host_config {
    int half_cycles, overtime_cycles;
    int timeout_ms;
    bool changes_drive; /* Only the Unity editor obeys that. */
} host_config;

host_config read_host_config(const char *path, error *problem);

/* Physics that live as long as the program, or NULL for the usual drive or an error. */
const ss_physics *stored_drive(const json_t *constants, error *problem);

/* What stored_drive reads. NULL for NULL. */
json_t *json_drive(const ss_physics *physics);

#endif
