/* The subcommands, and what nearly all of them use. */
#ifndef APP_COMMANDS_COMMANDS_H
#define APP_COMMANDS_COMMANDS_H

#include <string.h>

#include "cli/roster.h"
#include "os/files.h"
#include "os/system.h"
#include "reports/report.h"
#include "settings/game_settings.h"
#include "text/text.h"

extern const command new_command, match_command, compare_command, diagnose_command,
    tournament_command, merge_command, regress_command, tune_command, train_command, drill_command,
    cut_command, view_command, play_command, replay_command, options_command, check_command,
    install_command, serve_command, inspect_command, fidelity_command, completion_command;

/* For install: what the author of a Python team carries to a competition. `folder` must be new. */
bool make_venue_folder(const team_spec *team, const char *folder, error *problem);

#endif
