#include "settings/names.h"

const char *const rules_names[RULE_SETS] = {"middle", "v5"};
const char *const restart_names[RESTART_KINDS] = {"kick_off", "goal_kick", "penalty", "free_ball",
                                                  "shoot_out"};
const char *const period_names[PERIODS] = {"first_half", "second_half", "overtime", "shoot_out"};
const char *const reason_names[REASONS] = {
    "play_on",         "goal",          "keeper_charge", "defender_crowding", "attacker_crowding",
    "wall_pushing",    "wall_deadlock", "stalemate",     "own_goal",          "illegal_place",
    "bystander_moved", "kick_over",     "period_start",  "by_order"};
const char *const event_names[EVENT_KINDS] = {"period",      "restart",  "touch", "goal",
                                              "foul",        "stoppage", "moved", "kick_scored",
                                              "kick_missed", "end"};
