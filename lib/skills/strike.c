#include <simurosot/strike.h>

#include "skills/approach.h"
#include "skills/models.h"

#define MOST_LEAN 0.85 /* A sine. Beyond it the ball would slide off the face. */

/* A rough guess of the speed at the ball: from a standing start, for each cycle of the run, for
 * the speed that the robot has now, and at most. */
#define LEAST_HIT 1.5
#define HIT_PER_CYCLE 0.12
#define HIT_PER_SPEED 0.4
#define HARDEST_HIT 3.4

/* The cm of run that are lost to a first quarter turn and to each radian of the arc. A short run
 * is slow, and loses less. */
#define FIRST_TURN_LOSS 12.0
#define ARC_LOSS 7.0
#define ARC_LOSS_PER_CYCLE 0.3

#define MOST_CLOSING 12.0 /* cm a cycle, so cycles can be skipped while the ball is far off. */

enum {
    MOST_SKIPPED = 5,
    PUSH_CYCLES = 8,
    LATEST_MEETING = SS_HORIZON - 40
};

void ss_forecast_ball(const ss_physics *physics, ss_predictor model, const ss_ball *ball,
                      ss_forecast *forecast)
{
    ss_physics used = physics_for_predictor(physics, model);
    ss_ball future = *ball;
    for (int t = 0; t < SS_HORIZON; t++) {
        forecast->ball[t] = future;
        forecast->path[t] = future.position;
        predict_step(&used, model, &future);
    }
}

/* A face has no grip: the ball keeps its speed along the face, and its roll later pulls at it. So
 * the face must lean against whatever would carry the ball across the line to the aim. */
static ss_vec face_direction(const ss_physics *physics, const ss_ball *ball, ss_vec aim,
                             double speed)
{
    ss_vec line = ss_unit(ss_sub(aim, ball->position));
    if (ss_dot(line, line) == 0)
        return ss_xy(1, 0);
    double pull = physics->slide_friction > 0 ? physics->ball_inertia : 0;
    double across = ss_cross(line, ss_along(ball->velocity, ball->roll, pull));
    ss_vec direction = line;
    for (int i = 0; i < 2; i++) {
        double sine =
            limit(-across / greater(1, speed - ss_dot(ball->velocity, direction)), MOST_LEAN);
        direction = from_frame(ss_xy(sqrt(1 - sine * sine), sine), line);
    }
    return direction;
}

ss_strike ss_strike_towards(const ss_physics *physics, const ss_robot *robot,
                            const ss_forecast *forecast, ss_vec aim, double radius, int earliest)
{
    ss_vec axis = ss_direction(robot->heading);
    double top = top_speed(physics);
    ss_strike plan = {.radius = greater(radius, 1),
                      .speed = SS_FULL_SPEED,
                      .flick_at = -SS_HORIZON,
                      .end = -PUSH_CYCLES};
    for (int t = (int)ss_clamp(earliest, 1, LATEST_MEETING); t <= LATEST_MEETING;) {
        double carried = carry(physics, t);
        plan.cycles = t;
        plan.meeting = forecast->path[t];
        plan.direction =
            face_direction(physics, &forecast->ball[t], aim,
                           lesser(HARDEST_HIT, LEAST_HIT + HIT_PER_CYCLE * t +
                                                   HIT_PER_SPEED * ss_length(robot->velocity)));
        approach way =
            approach_to(robot->position, strike_point(&plan), plan.direction, plan.radius);
        plan.face = (int)nearer_face(robot, axis, way.direction);
        double speed = greater(WORST_SPEED, ss_dot(robot->velocity, way.direction));
        double lost =
            square(ss_cross(axis, way.direction)) * lesser(FIRST_TURN_LOSS, TURN_FADING * t) +
            way.turning * lesser(ARC_LOSS, ARC_LOSS_PER_CYCLE * t);
        double shortfall = way.length + lost - (top * t + (speed - top) * carried);
        if (shortfall <= 0)
            break;
        t += 1 + (int)ss_clamp(shortfall / MOST_CLOSING, 0, MOST_SKIPPED);
    }
    return plan;
}

ss_wheels ss_strike_step(const ss_physics *physics, const ss_robot *robot, ss_strike *strike)
{
    return legal_wheels(strike_wheels(physics, robot, ss_direction(robot->heading), strike));
}
