/* A game's settings in our JSON files. */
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

json_t *json_game_settings(const ss_game_settings *game);
ss_game_settings stored_game_settings(const json_t *object, error *problem);

/* What the physics was, beyond the rules: the fields `physics` (its version), `delay` and, for a
 * host's own constants, `drive`. */

/* Adds those fields, and gives the object back. */
json_t *with_physics(json_t *object, const ss_game_settings *game);

/* Reads the delay and the drive. A delay that is missing stays as it is in `game`. */
void stored_physics(const json_t *object, ss_game_settings *game, error *problem);

bool is_physics_field(const char *key);

/* False, with the reason, if the object was written under another version of its rules' physics. */
bool physics_is_current(const json_t *object, error *problem);

/* False, with the reason, if two objects with the same rules differ in those fields. */
bool same_physics(const json_t *one, const json_t *other, error *problem);

#endif
