#include <simurosot/predict.h>

#include "core/profile.h"

ss_vec ss_predict_linear(ss_vec before, ss_vec now, double cycles)
{
    return ss_along(now, ss_sub(now, before), cycles);
}

/* With no slide to slow the ball after a bounce, the bounce itself has to. */
static ss_physics without_spin(const ss_physics *physics)
{
    ss_physics plain = *physics;
    if (physics->slide_friction > 0) {
        plain.slide_friction = 0;
        plain.spin_kept = 0;
        plain.wall_restitution = 0.40;
        plain.wall_grip = 0.4;
    }
    return plain;
}

void ss_predict_path(const ss_physics *physics, ss_predictor model, const ss_ball *ball,
                     ss_vec *path, int count)
{
    ss_physics used = model == SS_PREDICT_BOUNCE ? without_spin(physics) : *physics;
    ss_ball future = *ball;
    for (int i = 0; i < count; i++) {
        path[i] = future.position;
        if (model == SS_PREDICT_LINEAR)
            future.position = ss_add(future.position, future.velocity);
        else
            ss_ball_step(&used, &future);
    }
}
