/* The folder that the author of a Python team carries to a competition. */
#ifndef APP_COMMANDS_VENUE_H
#define APP_COMMANDS_VENUE_H

#include "players/team_spec.h"

/* `folder` must not exist yet. */
bool make_venue_folder(const team_spec *team, const char *folder, error *problem);

#endif
