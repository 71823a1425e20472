/* A project's simurosot.ini, which names the game that its team is for. */
#ifndef LAB_SETTINGS_PROJECT_H
#define LAB_SETTINGS_PROJECT_H

#include <simurosot/game.h>

#include "text/error.h"

#define PROJECT_FILE "simurosot.ini"

typedef struct project_game {
    ss_rules rules;
    int delay; /* -1 for the usual one. */
} project_game;

/* The nearest such file in or above a folder or a file, to be freed, or NULL. */
char *find_project_file(const char *folder);

bool read_project(const char *path, project_game *game, error *problem);

#endif
