/* The entry points that a host calls. The build compiles this file once for each host. */
#include "team.h"

SS_EXPORT_TEAM(team)
