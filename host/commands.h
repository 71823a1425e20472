#ifndef HOST_COMMANDS_H
#define HOST_COMMANDS_H

#include "cli.h"

extern const command match_command, compare_command, tournament_command, merge_command,
    regress_command, tune_command, drill_command, cut_command, view_command, play_command,
    replay_command, options_command, check_command, install_command, serve_command, inspect_command,
    fidelity_command, predict_command, reproduce_command, new_command, completion_command,
    manual_command;

/* In the order of the help. Ends with NULL. */
extern const command *const all_commands[];

/* What holds for every command. */
extern const char about_teams[], about_exit_status[];

#endif
