#ifndef TEAM_H
#define TEAM_H

#include <simurosot/simurosot.h>

extern const ss_team team;

#endif
