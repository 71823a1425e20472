/* The entry points that a host calls. The build compiles this file once for each host. */
#include "team.h"

#ifdef HAS_OPTIONS
#include "options.h" /* The build makes it from options.ini. */
#else
#define OPTIONS_TEXT ""
#endif

SS_EXPORT_TEAM_WITH_OPTIONS(team, OPTIONS_TEXT)
