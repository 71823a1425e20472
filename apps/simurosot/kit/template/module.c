/* The entry points that a host calls. The build compiles this file once for each host. */
#include "team.h"

#ifdef HAS_OPTIONS
#include "options.h" /* The build makes it from options.ini. */

static const unsigned char network[] = {
#include "network_bytes.h" /* And this from network.ssn. */
};

SS_EXPORT_TEAM_WITH_NETWORK(team, OPTIONS_TEXT, network, sizeof network)
#else
SS_EXPORT_TEAM(team)
#endif
