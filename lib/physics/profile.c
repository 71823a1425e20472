#include "physics/profile.h"

#include "core/numeric.h"

static const ss_physics classic = {
    .speed_kept = 0.93875,
    .speed_gain = 0.0023722,
    .turn_kept = 0.7244,
    .turn_gain = 0.14733 * DEGREE,
    .slip_kept = 0.495,
    .slip_kept_idle = 0.495,
    .slip_kept_braking = 0.495,
    .brake = 252.95,
    .arc_boost = 1.0 / 250,

    .slide_friction = 0.037,
    .ball_inertia = 1.0 / 3,
    .spin_kept = 1,
    .wall_restitution = 0.473,
    .wall_friction = 0.306,
    .wall_grip = 1,
    .wall_roll_kept = 0,

    .corner_cut = {11.35, 11.35},
    .goal_depth = 10,

    .ball_mass = 0.069,
    .robot_inertia = 9.89,
    .wall = {.margin = 0.274, .restitution = 0.027, .friction = 0.015},
    .robot = {.margin = 0.186, .restitution = 0.09, .friction = 0.017},
    .ball = {.margin = 2.59, .restitution = 0.059, .friction = 0.005},
    .recovery = 0.42,
    .squeeze_give = 0.036,

    .robot_lag = 1,
    .cycles_per_second = 60,
};

static const ss_physics simuro5v5 = {
    .speed_kept = 0.93953,
    .speed_gain = 2 * 0.07795 / 66,
    .turn_kept = 0.7231,
    .turn_gain = 0.14753 * DEGREE,
    .slip_kept = 0.182,
    .slip_kept_idle = 0.93953,
    .slip_kept_braking = 0.364,
    .brake = 243.8,
    .arc_boost = 0,

    .slide_friction = 0,
    .ball_inertia = 0.4,
    .spin_kept = 1,
    .wall_restitution = 0.455,
    .wall_friction = 0,
    .wall_grip = 0,
    .wall_roll_kept = 0,

    .corner_cut = {7, 7},
    .goal_depth = 15,

    .ball_mass = 0.095,
    .robot_inertia = 10.315,
    .wall = {.margin = -0.03, .restitution = 0, .friction = 0.05},
    .robot = {.margin = -0.05, .restitution = 0, .friction = 0.05},
    .ball = {.margin = 2.5, .restitution = 0, .friction = 0},
    .recovery = 0.3,
    .squeeze_give = 0.02,

    .robot_lag = 0,
    .cycles_per_second = 66,
};

const ss_physics *ss_physics_of(ss_rules rules)
{
    return rules == SS_RULES_V5 ? &simuro5v5 : &classic;
}

ss_physics host_physics(ss_rules rules)
{
    ss_physics physics = *ss_physics_of(rules);
    if (rules == SS_RULES_MIDDLE) {
        physics.corner_cut[0] = 11.9;
        physics.corner_cut[1] = 10.8;
    }
    return physics;
}
