/* What files, reports and the command line call the values of the game's enumerations. */
#ifndef LAB_FORMATS_NAMES_H
#define LAB_FORMATS_NAMES_H

#include <simurosot/team.h>

enum {
    RULE_SETS = SS_RULES_V5 + 1,
    RESTART_KINDS = SS_SHOOT_OUT + 1
};

extern const char *const rules_names[RULE_SETS];
extern const char *const restart_names[RESTART_KINDS];

#endif
