#include "formats/names.h"

const char *const rules_names[RULE_SETS] = {"middle", "v5"};
const char *const restart_names[RESTART_KINDS] = {"kick_off", "goal_kick", "penalty", "free_ball",
                                                  "shoot_out"};
