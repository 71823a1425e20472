/* A team that stands still: the simplest opponent, and the smallest module. */
#include <simurosot/module.h>

static const ss_team idle = {.version = SS_TEAM_VERSION, .name = "idle"};

SS_EXPORT_TEAM(idle)
