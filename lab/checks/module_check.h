/* Everything that can be found out about a module before a competition. */
#ifndef LAB_CHECKS_MODULE_CHECK_H
#define LAB_CHECKS_MODULE_CHECK_H

#include "checks/findings.h"
#include "players/player.h"

/* Fails only for a file that is no library at all. `rules` is NULL for those of its own host. */
bool check_module(const char *module, const hosting *how, const ss_rules *rules,
                  check_report *result, error *problem);

/* The part that runs the module. */
void check_behaviour(const team_spec *team, const hosting *how, const ss_rules *rules,
                     check_report *result);

void check_restarts(player *module, const player_setup *setup, check_report *result);

#endif
