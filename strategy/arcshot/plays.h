/* Plays: which roles the moment calls for, and which robot takes each. */
#ifndef ARCSHOT_PLAYS_H
#define ARCSHOT_PLAYS_H

#include "roles.h"

/* `roles` holds the last cycle's, and is changed. */
void assign_roles(const situation *now, role roles[SS_TEAM_SIZE]);

void place_robots(const parameters *tuning, const ss_placement *placement, ss_formation *formation);

#endif
