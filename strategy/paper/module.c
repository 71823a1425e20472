#include "team.h"

SS_EXPORT_TEAM(team)
