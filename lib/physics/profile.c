#include "physics/profile.h"

#include "core/numeric.h"

static const ss_physics classic = {
    .host = SS_RULES_MIDDLE,
    .version = 4,
    .speed_kept = 0.93875,
    .speed_gain = 0.0023722,
    .turn_kept = 0.7244,
    .turn_gain = 0.14733 * DEGREE,
    .slip_kept = 0.495,
    .slip_kept_idle = 0.495,
    .slip_kept_braking = 0.495,
    .brake = 252.95,
    .arc_boost = 1.0 / 250,

    .ball_radius = 2.52,
    .slide_friction = 0.037,
    .ball_inertia = 1.0 / 3,
    .spin_kept = 1,
    .wall_restitution = 0.457,
    .wall_friction = 0.295,
    .wall_grip = 1,
    .gravity = 0.175,

    .corner_cut = {11.35, 11.35},
    .goal_depth = 10,

    .ball_mass = 0.071,
    .robot_inertia = 10.23,
    .wall = {.margin = 0.272, .restitution = 0.045, .friction = 0.031},
    .robot = {.margin = 0.077, .restitution = 0.095, .friction = 0.012},
    .ball = {.margin = 2.445, .restitution = 0.048},
    .recovery = 0.39,
    .squeeze_give = 0.024,
    .wedge_share = 0.59,
    .wedge_force = 0.305,
    .wedge_speed = 0.85,

    .robot_lag = 1,
    .cycles_per_second = 60,
};

/* Simuro5v5's forces act on a mass of 10 for the first 1/132 s of each of 66 cycles a second. */
#define V5_INERTIA (4 * V5_HALF_SIDE * V5_HALF_SIDE / 6)
#define V5_PUSH (1.0 / (10 * 132))
#define V5_TWIST (V5_PUSH / V5_INERTIA)
#define V5_FORCE 102.89712678726376
#define V5_DRAG 79.81736047779975
#define V5_DOUBLE_ZERO_DRAG 760
#define V5_SIDEWAY_DRAG 1000

static const ss_physics simuro5v5 = {
    .host = SS_RULES_V5,
    .version = 4,
    .speed_kept = 1 - V5_PUSH * V5_DRAG,
    .speed_gain = 2 * V5_PUSH * V5_FORCE / 66,
    .turn_kept = 1 - V5_TWIST * 3769.775104018879,    /* Its AngularDragFactor. */
    .turn_gain = 2 * V5_TWIST * 1156.1817018313 / 66, /* TorqueFactor. */
    .pivot_gain = 2 * V5_TWIST * 2097.9773,           /* ZeroAngularDragFactor. */
    .slip_kept = 1 - V5_PUSH * (V5_DRAG + V5_SIDEWAY_DRAG),
    .slip_kept_idle = 1 - V5_PUSH * V5_DRAG,
    .slip_kept_braking = 1 - V5_PUSH * (V5_DRAG + V5_DOUBLE_ZERO_DRAG),
    .brake = 33.0 * V5_DOUBLE_ZERO_DRAG / V5_FORCE,
    .ball_radius = V5_BALL_RADIUS,
    .ball_inertia = 0.4,
    .spin_kept = 1,
    .wall_restitution = 0.455,
    .corner_cut = {12, 12},
    .goal_depth = 15,
    .ball_mass = 0.095,
    .robot_inertia = V5_INERTIA,
    .wall = {.margin = V5_HALF_SIDE - SS_ROBOT_SIDE / 2, .restitution = 0.455},
    .robot = {.margin = 2 * V5_HALF_SIDE - SS_ROBOT_SIDE},
    .ball = {.margin = V5_HALF_SIDE + V5_BALL_RADIUS - SS_ROBOT_SIDE / 2},
    .recovery = 0.8,
    .cycles_per_second = 66,
};

const ss_physics *ss_physics_of(ss_rules rules)
{
    return rules == SS_RULES_V5 ? &simuro5v5 : &classic;
}

ss_physics ss_host_physics(ss_rules rules)
{
    ss_physics physics = *ss_physics_of(rules);
    if (rules == SS_RULES_MIDDLE) {
        physics.corner_cut[0] = 11.9;
        physics.corner_cut[1] = 10.8;
    }
    return physics;
}

double ss_physics_constant(const ss_physics *physics, ss_constant which)
{
    switch (which) {
    case SS_SPEED_KEPT:
        return physics->speed_kept;
    case SS_BRAKE_KEPT:
        return physics->speed_kept - physics->brake * physics->speed_gain;
    case SS_TOP_ACCELERATION:
        return physics->speed_gain * SS_WHEEL_MAX;
    case SS_TOP_SPEED:
        return top_speed(physics);
    case SS_TURN_KEPT:
        return physics->turn_kept;
    case SS_TOP_TURN_RATE:
        return physics->turn_gain * SS_WHEEL_MAX / (1 - physics->turn_kept);
    case SS_WALL_RESTITUTION:
        return physics->wall_restitution;
    case SS_CORNER_CUT:
        return physics->corner_cut[0];
    case SS_GOAL_DEPTH:
        return physics->goal_depth;
    case SS_CYCLES_PER_SECOND:
        return physics->cycles_per_second;
    }
    return 0;
}
