/* Scoring the ball predictors on recorded play. */
#include <simurosot/tracking.h>

#include "fidelity/fidelity.h"
#include "physics/profile.h"

enum {
    LONGEST_HORIZON = 40
};
const int prediction_horizons[HORIZONS] = {5, 10, 20, LONGEST_HORIZON};

static bool is_free(const passage *play, int t)
{
    int robots_at = t + ss_physics_of(play->info->game.rules)->robot_lag;
    if (t < 0 || robots_at >= play->count)
        return false;
    ss_vec ball = play->records[t].poses.ball;
    for (int i = 0; i < SS_ROBOTS; i++)
        if (squared_distance(ball, play->records[robots_at].poses.robots[i].position) <= 100)
            return false;
    return fabs(ball.x) < SS_FIELD_X && fabs(ball.y) < SS_FIELD_Y;
}

static bool is_near_wall(ss_vec ball)
{
    double x = fabs(ball.x);
    double y = fabs(ball.y);
    return lesser(lesser(SS_FIELD_X - x, SS_FIELD_Y - y), (188.6 - x - y) / sqrt(2)) < 5;
}

static void measure_from(fidelity *result, const passage *play, int t, const ss_ball *tracked)
{
    const record *now = &play->records[t];
    ss_ball plain = {.position = now->poses.ball,
                     .velocity = ss_sub(now->poses.ball, now[-1].poses.ball)};
    if (ss_length(plain.velocity) < 0.2)
        return;
    ss_vec paths[PREDICTORS][LONGEST_HORIZON + 1];
    for (int model = 0; model < PREDICTORS; model++)
        ss_predict_path(ss_physics_of(play->info->game.rules), (ss_predictor)model,
                        model == SS_PREDICT_SPIN ? tracked : &plain, paths[model],
                        LONGEST_HORIZON + 1);

    bool wall = false;
    for (int ahead = -2, h = 0; h < HORIZONS && is_free(play, t + ahead); ahead++) {
        wall |= is_near_wall(now[ahead].poses.ball);
        if (ahead < prediction_horizons[h])
            continue;
        for (int model = 0; model < PREDICTORS; model++)
            samples_add(&result->predictions[model][wall][h],
                        ss_distance(paths[model][ahead], now[ahead].poses.ball));
        h++;
    }
}

void prediction_measure(const passage *play, void *context)
{
    ss_ball_track track = ss_track_ball_start(play->records[0].poses.ball);
    for (int t = 1; t < play->count; t++) {
        ss_track_ball(ss_physics_of(play->info->game.rules), &track, play->records[t].poses.ball);
        if (is_free(play, t))
            measure_from(context, play, t, &track.ball);
    }
}
