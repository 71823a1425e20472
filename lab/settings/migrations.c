#include "settings/migrations.h"

void migrate_header(json_t *header)
{
    /* Version 1 of the physics had no such fields. A baseline takes today's delay when updated. */
    json_object_update_missing_new(header, json_pack("{si}", "physics", 1));
    if (!json_object_get(header, "cases"))
        json_object_update_missing_new(header, json_pack("{si}", "delay", 0));
}
