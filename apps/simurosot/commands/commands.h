#ifndef APP_COMMANDS_COMMANDS_H
#define APP_COMMANDS_COMMANDS_H

#include "cli/cli.h"

extern const command match_command, compare_command, diagnose_command, tournament_command,
    merge_command, regress_command, tune_command, train_command, drill_command, cut_command,
    view_command, play_command, replay_command, options_command, check_command, install_command,
    serve_command, inspect_command, fidelity_command;

#endif
