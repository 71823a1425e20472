/* A game's settings in our JSON files, and in the host's. */
#ifndef LAB_SETTINGS_GAME_SETTINGS_H
#define LAB_SETTINGS_GAME_SETTINGS_H

#include <simurosot/game.h>

#include "settings/json_fields.h"

/* How every result names its game, as in "rules v5, delay 4". */
typedef struct game_text {
    char text[48];
} game_text;
game_text describe_game(const ss_game_settings *game);

/* Adds the same to a result in JSON, and gives it back. */
json_t *with_game(json_t *result, const ss_game_settings *game);

/* With the version of the physics and any length of overtime too, for a file that is stored. */
json_t *with_physics(json_t *object, const ss_game_settings *game);

/* Reads those fields. The rest, and a delay that is missing, are as usual. */
ss_game_settings stored_game(const json_t *object, error *problem);

/* All of the settings, for a recording. */
json_t *json_game_settings(const ss_game_settings *game);
ss_game_settings stored_game_settings(const json_t *object, error *problem);

/* False, with the reason, if the object was written under another version of its rules' physics. */
bool physics_is_current(const json_t *object, error *problem);

/* The same, if it has the rules of another object but not its version. */
bool same_physics(const json_t *one, const json_t *other, error *problem);

/* What a release of Simuro5v5 reads of its config.json. */
typedef struct host_config {
    int half_cycles, overtime_cycles;
    int timeout_ms;
    bool changes_drive; /* Only the Unity editor obeys that. */
} host_config;

host_config read_host_config(const char *path, error *problem);

#endif
