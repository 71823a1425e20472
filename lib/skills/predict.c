#include <simurosot/predict.h>

#include "skills/models.h"

ss_vec ss_predict_linear(ss_vec before, ss_vec now, double cycles)
{
    return ss_along(now, ss_sub(now, before), cycles);
}

void ss_predict_path(const ss_physics *physics, ss_predictor model, const ss_ball *ball,
                     ss_vec *path, int count)
{
    ss_physics used = physics_for_predictor(physics, model);
    ss_ball future = *ball;
    for (int i = 0; i < count; i++) {
        path[i] = future.position;
        predict_step(&used, model, &future);
    }
}
