#include "core/rule_book.h"

static const rule_book middle_league = {
    .goal_x = 112.5,
    .kick_goal_x = 112.5,
    .goal_area = {SS_GOAL_AREA_X, 125, SS_GOAL_AREA_Y},
    .penalty_area = {SS_PENALTY_AREA_X, 125, SS_PENALTY_AREA_Y},
    .watched = {30, SS_FIELD_X, 60},
    .borders_count = true,
    .keeper_is_robot_0 = true,
    .goal_area_limit = 2,
    .penalty_area_limit = 4,
    .allowance = 20,
    .wall_strip = 8,
    .on_the_ball = 6.69,
    .pushes_per_goal = 4,
    .deadlock_cycles = 50,
    .stalemate_cycles = 100,
    .stalemate_step = 0.5,
    .half_cycles = 9000,
    .cycles_after_whistle = 3,
    .golden_goal = true,
    .kick_cycles = 900,
    .fewest_kicks = 6,
    .kicks_in_a_round = 2,
    .kick_ends_on_rebound = true,
};

static const rule_book simuro5v5 = {
    .goal_x = 112.52,
    .kick_goal_x = SS_FIELD_X,
    .goal_area = {SS_GOAL_AREA_X, 125, SS_GOAL_AREA_Y},
    .penalty_area = {SS_PENALTY_AREA_X, 125, SS_PENALTY_AREA_Y},
    .watched = {SS_PENALTY_AREA_X, 125, SS_PENALTY_AREA_Y},
    .watches_defenders_always = true,
    .tests_whole_bodies = true,
    .goal_area_limit = 2,
    .penalty_area_limit = 4,
    .stalemate_cycles = 660,
    .stalemate_radius = 11.8,
    .half_cycles = 19800,
    .counts_cycles = true,
    .cycles_after_whistle = 1,
    .places_exactly = true,
    .free_ball_taker_waits = true,
    .kick_cycles = 66,
    .fewest_kicks = 10,
    .kicks_in_a_round = 1,
    .bystanders_foul = true,
};

const rule_book *ss_rule_book(ss_rules rules)
{
    return rules == SS_RULES_V5 ? &simuro5v5 : &middle_league;
}
