#include "settings/migrations.h"

#include <strings.h>

#include "core/numeric.h"

void migrate_header(json_t *header)
{
    /* Version 1 of the physics had no such fields. A baseline takes today's delay when updated. */
    json_object_update_missing_new(header, json_pack("{si}", "physics", 1));
    if (!json_object_get(header, "cases"))
        json_object_update_missing_new(header, json_pack("{si}", "delay", 0));
}

bool is_retired_option(const char *name)
{
    static const char *const retired[] = {
        "threat",      "danger",        "territory",  "possession",  "pass",        "flick_risk",
        "lane",        "haste",         "cover_blur", "keeper_blur", "bump",        "post_charge",
        "scrum_reach", "doubt",         "lookahead",  "predictor",   "pressure",    "hurry",
        "feint",       "foul_cost",     "stray_cost", "steadiness",  "eagerness",   "refining",
        "helping",     "high_stakes",   "patience",   "settle",      "their_delay", "their_speed",
        "contest",     "keeper_shadow", "lunge",      "charge_blur", "wedge",       "wedge_lead",
        "wedge_room",  "scrum_depth",   "ramp_tilt"};
    int i = 0;
    while (i < COUNT_OF(retired) && strcasecmp(name, retired[i]) != 0)
        i++;
    return i < COUNT_OF(retired);
}
