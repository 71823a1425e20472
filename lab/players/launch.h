/* The programs that run or build a team, and the surroundings that each of them gets. */
#ifndef LAB_PLAYERS_LAUNCH_H
#define LAB_PLAYERS_LAUNCH_H

#include "players/player.h"

/* These set the player's process. It must have a scratch folder. */
bool launch_runner(player *self, error *problem);
bool launch_python(player *self, error *problem);
bool launch_command(player *self, const char *line, error *problem);

/* The path of the DLL that apps/runner/build_team.py makes of a folder, to be freed, or NULL. */
char *build_sources(const char *folder, error *problem);

#endif
