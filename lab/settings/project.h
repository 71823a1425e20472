/* A project's simurosot.ini, which names the game that its team is for. */
#ifndef LAB_SETTINGS_PROJECT_H
#define LAB_SETTINGS_PROJECT_H

#include <simurosot/game.h>

#include "text/error.h"

#define PROJECT_FILE "simurosot.ini"

enum {
    UNSTATED = -1
};

/* What a project or a scenario says of its game. */
typedef struct stated_game {
    char *source;     /* The file, for errors. */
    int rules, delay; /* Either may be UNSTATED. */
} stated_game;

/* The nearest such file in or above a folder or a file, to be freed, or NULL. */
char *find_project_file(const char *folder);

/* Fills in the rules and the delay from the file `game->source`. */
bool read_project(stated_game *game, error *problem);

/* What all who state it agree on, or `usual` if none does. A disagreement is an error. A delay that
 * is stated for other rules does not count. */
ss_rules agreed_rules(const stated_game *games, int count, ss_rules usual, error *problem);
int agreed_delay(const stated_game *games, int count, ss_rules rules, int usual, error *problem);

#endif
