/* A game's settings in our JSON files. */
#ifndef LAB_FORMATS_GAME_SETTINGS_H
#define LAB_FORMATS_GAME_SETTINGS_H

#include <simurosot/game.h>

#include "formats/stored.h"

json_t *json_game_settings(const ss_game_settings *game);
ss_game_settings stored_game_settings(const json_t *object, error *problem);

#endif
