#include <simurosot/strike.h>

#include "physics/ball.h"
#include "physics/step.h"
#include "skills/approach.h"

enum {
    RUN_OUT_CYCLES = 44
};

#define ROBOT_RADIUS 6.0
#define IN_THE_GOAL (SS_FIELD_X + SS_BALL_RADIUS)

static bool is_alone(const ss_robot *robot, const ss_ball *ball)
{
    double reach = ROBOT_RADIUS + SS_BALL_RADIUS + 0.5 +
                   fabs(robot->velocity.x - ball->velocity.x) +
                   fabs(robot->velocity.y - ball->velocity.y);
    return squared_distance(robot->position, ball->position) > square(reach) &&
           clear_of_walls(ss_add(robot->position, robot->velocity), ROBOT_RADIUS);
}

static bool was_touched(const ss_robot *robot, const ss_ball *ball, ss_vec velocity_before)
{
    return squared_distance(ball->velocity, velocity_before) > square(0.06) &&
           squared_distance(robot->position, ball->position) < square(9);
}

void ss_strike_rehearse(const ss_physics *physics, const ss_forecast *forecast,
                        const ss_robot *robots, const ss_wheels *wheels, int count,
                        const ss_strike *strike, ss_rehearsal *result)
{
    ss_robot bodies[SS_ROBOTS];
    ss_wheels commands[SS_ROBOTS];
    count = (int)ss_clamp(count, 1, SS_ROBOTS);
    bodies[0] = robots[0];
    for (int i = 1; i < count; i++) {
        bodies[i] = robots[i];
        commands[i] = wheels[i];
    }
    ss_robot *striker = bodies;
    ss_strike plan = *strike;
    ss_ball ball = forecast->ball[0];
    result->first_touch = result->last_touch = -1;
    striker->heading = wrapped(striker->heading);

    int t = 0;
    for (; plan.cycles > plan.end && t < SS_HORIZON - 1 && fabs(ball.position.x) < IN_THE_GOAL;
         t++) {
        result->ball[t] = ball.position;
        result->robot[t] = striker->position;
        ss_vec axis = direction_of_wrapped(striker->heading);
        commands[0] = strike_wheels(physics, striker, axis, &plan);
        if (count == 1 && is_alone(striker, &ball)) {
            if (result->first_touch >= 0)
                break;
            apply_wheels(physics, striker, axis, commands[0]);
            striker->position = ss_add(striker->position, striker->velocity);
            striker->heading = wrapped(striker->heading + striker->turn_rate);
            ball = forecast->ball[t + 1];
            continue;
        }
        ss_vec before = ball.velocity;
        step_bodies(physics, &ball, bodies, commands, count);
        if (was_touched(striker, &ball, before)) {
            result->first_touch = result->first_touch < 0 ? t + 1 : result->first_touch;
            result->last_touch = t + 1;
        }
    }
    result->robot[t] = striker->position;
    result->driven = t + 1;

    int last = result->first_touch < 0 ? t : result->last_touch + RUN_OUT_CYCLES;
    for (; t < last && t < SS_HORIZON - 1 && fabs(ball.position.x) < IN_THE_GOAL; t++) {
        result->ball[t] = ball.position;
        ss_ball_step(physics, &ball);
    }
    result->ball[t] = ball.position;
    result->length = t + 1;
}
