/* A project's simurosot.ini, which names the game that its team is for. */
#ifndef LAB_SETTINGS_PROJECT_H
#define LAB_SETTINGS_PROJECT_H

#include <simurosot/game.h>

#include "text/error.h"

#define PROJECT_FILE "simurosot.ini"

/* What projects and scenarios say of their game. It starts zeroed. */
typedef struct statements {
    struct stated_game *items;
    int count;
} statements;

/* The nearest such file in or above a folder or a file, to be freed, or NULL. */
char *find_project_file(const char *folder);

/* Adds what that file says, if there is one. */
void add_project_above(statements *all, const char *path, error *problem);
void add_statement(statements *all, const char *source, int rules);
void statements_free(statements *all);

/* What all who state it agree on, or `usual` if none does. A disagreement is an error. A delay that
 * is stated for other rules does not count. */
ss_rules agreed_rules(const statements *all, ss_rules usual, error *problem);
int agreed_delay(const statements *all, ss_rules rules, int usual, error *problem);

#endif
