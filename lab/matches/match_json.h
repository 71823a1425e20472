/* The result of a match as JSON, for --json and for results files. */
#ifndef LAB_MATCHES_MATCH_JSON_H
#define LAB_MATCHES_MATCH_JSON_H

#include "matches/match.h"
#include "settings/json_fields.h"

json_t *json_match(const team_spec *const teams[2], const match_settings *settings,
                   const match_result *result);

/* Adds invalid_outputs, clamped_outputs, faulted and incidents to an object. */
json_t *add_incidents(json_t *object, const incident_log *incidents);

#endif
