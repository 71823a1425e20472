/* What files, reports and the command line call the values of the game's enumerations. */
#ifndef LAB_SETTINGS_NAMES_H
#define LAB_SETTINGS_NAMES_H

#include <simurosot/game.h>

enum {
    RULE_SETS = SS_RULES_V5 + 1,
    RESTART_KINDS = SS_SHOOT_OUT + 1,
    PERIODS = SS_SHOOT_OUT_PERIOD + 1,
    REASONS = SS_BY_ORDER + 1,
    EVENT_KINDS = SS_EVENT_END + 1
};

extern const char *const rules_names[RULE_SETS];
extern const char *const restart_names[RESTART_KINDS];
extern const char *const period_names[PERIODS];
extern const char *const reason_names[REASONS];
extern const char *const event_names[EVENT_KINDS];

#endif
