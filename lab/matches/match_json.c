#include "matches/match.h"

#include <string.h>

#include "settings/game_settings.h"
#include "text/hash.h"

static const char *const incident_names[INCIDENT_KINDS] = {
    "fault", "invalid_output", "output_flood", "message_box", "wrote_files", "unused_options"};

static json_t *json_lines(const char *text)
{
    json_t *lines = json_array();
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        SCOPED_TEXT line = format_text("%.*s", (int)(end - text), text);
        json_array_append_new(lines, json_text(line));
    }
    return lines;
}

json_t *add_incidents(json_t *object, const incident_log *incidents)
{
    json_t *list = json_array();
    for (int kind = 0; kind < INCIDENT_KINDS; kind++) {
        const incident *first = &incidents->first[kind];
        if (first->happened)
            json_array_append_new(list,
                                  json_pack("{ss si so}", "kind", incident_names[kind], "cycle",
                                            first->cycle, "cause", json_text(first->cause)));
    }
    if (has_faulted(incidents) && incidents->last_lines[0])
        json_object_set_new(json_array_get(list, 0), "output", json_lines(incidents->last_lines));
    json_object_update_new(object,
                           json_pack("{sI sI sb so}", "invalid_outputs",
                                     (json_int_t)incidents->invalid_outputs, "clamped_outputs",
                                     (json_int_t)incidents->clamped_outputs, "faulted",
                                     has_faulted(incidents), "incidents", list));
    return object;
}

static json_t *json_side(const team_spec *team, const side_result *side)
{
    json_t *fouls = json_object();
    for (int kind = SS_KEEPER_CHARGE; kind <= SS_WALL_PUSHING; kind++)
        json_object_set_new(fouls, reason_names[kind], json_integer(side->calls[kind]));
    return add_incidents(json_pack("{so so si si si si so}", "name", json_text(team->label),
                                   "team_name", json_text(side->name), "goals", side->goals,
                                   "shoot_out_goals", side->shoot_out_goals, "own_goals",
                                   side->own_goals, "illegal_placements", side->illegal_placements,
                                   "fouls", fouls),
                         &side->incidents);
}

json_t *json_match(const team_spec *const teams[2], const match_settings *settings,
                   const match_result *result)
{
    json_t *match = json_pack(
        "{si sI so so ss? ss sb si ss}", "version", 1, "seed", (json_int_t)settings->game.seed,
        "blue", json_side(teams[BLUE], &result->sides[BLUE]), "yellow",
        json_side(teams[YELLOW], &result->sides[YELLOW]), "winner",
        result->winner == NO_WINNER ? NULL : colour_name((colour)result->winner), "last_period",
        period_names[result->last_period], "abandoned", result->abandoned, "cycles", result->cycles,
        "hash", show_hash(result->hash).text);
    return with_physics(match, &settings->game);
}
