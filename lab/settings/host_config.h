/* Simuro5v5's config.json. */
#ifndef LAB_SETTINGS_HOST_CONFIG_H
#define LAB_SETTINGS_HOST_CONFIG_H

#include "text/error.h"

/* What a release of the host reads. */
typedef struct host_config {
    int half_cycles, overtime_cycles;
    int timeout_ms;
    bool changes_drive; /* Only the Unity editor obeys that. */
} host_config;

host_config read_host_config(const char *path, error *problem);

#endif
