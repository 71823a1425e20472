#include "physics/profile.h"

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
