#include "parameters.h"

#include <stdio.h>
#include <string.h>

void rcss_parameters_add(parameters *known, const rcss_message *message)
{
    const rcss_settings *list = message->settings;
    int type = ANY_TYPE;
    for (int i = 0; i < list->count; i++)
        if (message->kind == RCSS_MSG_PLAYER_TYPE && strcmp(list->settings[i]->name, "id") == 0)
            type = (int)ss_clamp(list->settings[i]->value, 0, 1e9);
    for (int i = 0; i < list->count && known->count < MOST_PARAMETERS; i++) {
        struct parameter *row = &known->rows[known->count];
        row->type = type;
        row->value = list->settings[i]->value;
        snprintf(row->name, sizeof row->name, "%s", list->settings[i]->name);
        known->count += !isnan(row->value);
    }
}

double rcss_parameters_find(const parameters *known, const char *name, double fallback)
{
    for (int i = 0; i < known->count; i++) {
        const struct parameter *row = &known->rows[i];
        if (row->type == known->own_type && strcmp(row->name, name) == 0)
            return row->value;
        if (row->type == ANY_TYPE && strcmp(row->name, name) == 0)
            fallback = row->value;
    }
    return fallback;
}

/* Bounded, so that no setting can make a prediction divide by zero or grow without end. */
static double bounded(const parameters *known, const char *name, double usual, double most)
{
    return ss_clamp(rcss_parameters_find(known, name, usual), 1e-3, most);
}

physics rcss_parameters_physics(const parameters *known)
{
    return (physics){
        .ball_decay = bounded(known, "ball_decay", 0.94, 0.999),
        .ball_size = bounded(known, "ball_size", 0.085, 100),
        .ball_speed_max = bounded(known, "ball_speed_max", 3, 100),
        .player_decay = bounded(known, "player_decay", 0.4, 0.999),
        .player_size = bounded(known, "player_size", 0.3, 100),
        .inertia_moment = bounded(known, "inertia_moment", 5, 100),
        .kickable_margin = bounded(known, "kickable_margin", 0.7, 100),
        .kick_power_rate = bounded(known, "kick_power_rate", 0.027, 100),
        .seconds_per_cycle = bounded(known, "simulator_step", 100, 60000) / 1000,
    };
}
