/* The three ball models, a cycle at a time. */
#ifndef SS_SKILLS_MODELS_H
#define SS_SKILLS_MODELS_H

#include <simurosot/predict.h>

#include "physics/profile.h"

static inline ss_physics physics_for_predictor(const ss_physics *physics, ss_predictor model)
{
    ss_physics used = *physics;
    /* With no slide to slow the ball after a bounce, the bounce itself has to. */
    if (model == SS_PREDICT_BOUNCE && physics->slide_friction > 0) {
        used.slide_friction = 0;
        used.spin_kept = 0;
        used.wall_restitution = 0.40;
        used.wall_grip = 0.4;
    }
    return used;
}

static inline void predict_step(const ss_physics *used, ss_predictor model, ss_ball *ball)
{
    if (model == SS_PREDICT_LINEAR)
        ball->position = ss_add(ball->position, ball->velocity);
    else
        ss_ball_step(used, ball);
}

#endif
