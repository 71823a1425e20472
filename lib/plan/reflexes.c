#include "plan/reflexes.h"

#include <simurosot/drive.h>

#include "skills/steer.h"

#define KEEPERS_WIDEST_Y 18.0
#define WIDEST_SHOT 32.0 /* A ball that crosses the keeper's line further out is no shot. */
#define SLOWEST_SHOT 0.5
#define RAMP_PLACE ss_xy(-108, 15) /* Just inside the post. */
#define RAMP_REACH 11.0
#define FARTHEST_SWERVE 9.0 /* How far behind the ball a robot from afar aims. */
#define SWERVE_SHARE 0.4    /* Of the distance, as it comes nearer. */
#define AREA_SIDE 0.83 /* Beyond this share of the half width, the side is the short way out. */
#define SIDEWAYS_EXIT 1.5
#define LOOSE_BALL_RANGE 16.0
#define KEEPERS_LANE 14.0

enum {
    REACTION_CYCLES = 2, /* Reflexes aim at where things will be by the time that they act. */
    WATCHED_CYCLES = 50,
    SHOT_CYCLES = 15,
    TRUSTED_LEAD = 12 /* A ball that an opponent reaches so much sooner may yet go anywhere. */
};

ss_wheels ss_leave_area(const ss_physics *physics, const ss_robot *robot, double half_width)
{
    bool by_the_side = fabs(robot->position.y) > AREA_SIDE * half_width;
    return ss_drive_along(physics, robot,
                          ss_xy(1, by_the_side ? SIDEWAYS_EXIT * sign_of(robot->position.y) : 0),
                          SS_FULL_SPEED);
}

/* Robots in a row push any keeper off the post. So it waits behind the post, turned outwards like
 * a ramp, and the push itself squeezes the ball into the field. */
static ss_wheels make_a_ramp(const situation *now, const ss_robot *keeper, ss_vec ball)
{
    double side = sign_of(ball.y);
    double tilt = now->tuning.ramp_tilt;
    if (side * (ball.y - keeper->position.y) < RAMP_REACH)
        return ss_drive_along(now->physics, keeper, ss_xy(tilt, side), SS_FULL_SPEED);
    return ss_stand_at(now->physics, keeper,
                       (ss_pose){{RAMP_PLACE.x, side * RAMP_PLACE.y}, side * (SS_PI / 2 - tilt)});
}

static double guarded_y(const instant *at, ss_vec ball)
{
    const situation *now = at->now;
    double run = greater(0, ball.x - KEEPER_LINE - BODY_REACH);
    double shadow = ball.y * now->tuning.keeper_shadow / (now->tuning.keeper_shadow + run);
    if (at->disturbed || at->t >= now->crossing) {
        ss_vec velocity = at->ball->velocity;
        bool coming = velocity.x < -SLOWEST_SHOT && run < -SHOT_CYCLES * velocity.x;
        return coming ? ball.y - velocity.y * run / velocity.x : shadow;
    }
    double crossing = now->forecast.path[now->crossing + 1].y;
    if (now->crossing - at->t > WATCHED_CYCLES || fabs(crossing) > WIDEST_SHOT)
        return shadow;
    return now->crossing <= now->their_arrival + TRUSTED_LEAD ? crossing
                                                              : 0.5 * (crossing + shadow);
}

ss_wheels ss_keeper_reflex(const instant *at, const ss_robot *keeper)
{
    ss_vec ball = ss_along(at->ball->position, at->ball->velocity, REACTION_CYCLES);
    if (is_against_wall(SS_FIELD_X + ball.x) &&
        sign_of(ball.y) * (ball.y - keeper->position.y) > SS_ROBOT_SIDE / 2 &&
        fabs(ball.y) > RAMP_PLACE.y)
        return make_a_ramp(at->now, keeper, ball);
    ss_pose post = {{KEEPER_LINE, limit(guarded_y(at, ball), KEEPERS_WIDEST_Y)}, SS_PI / 2};
    return ss_stand_at(at->now->physics, keeper, post);
}

static ss_wheels chase(const instant *at, int robot, const ss_robot *body, ss_vec own_goal,
                       double speed)
{
    const situation *now = at->now;
    ss_vec ball = ss_along(at->ball->position, at->ball->velocity, REACTION_CYCLES);
    if (!at->disturbed && now->arrivals[robot] > at->t + REACTION_CYCLES)
        ball = meeting_of(now, robot);
    double swerve = lesser(FARTHEST_SWERVE, SWERVE_SHARE * ss_distance(ball, body->position));
    ss_vec way =
        ss_unit(ss_sub(ss_along(ball, ss_unit(ss_sub(own_goal, ball)), swerve), body->position));
    ss_vec axis = direction_of_wrapped(body->heading);
    return steer(now->physics, body, axis, nearer_face(body, axis, way), way, speed, 0);
}

ss_wheels ss_striker_reflex(const instant *at, int robot, const ss_robot *body)
{
    ss_vec ahead = ss_along(body->position, body->velocity, REACTION_CYCLES);
    if (in_our_goal_area(ahead, SS_ROBOT_SIDE / 2))
        return ss_leave_area(at->now->physics, body, SS_GOAL_AREA_Y);
    if (at->their_keeper &&
        squared_distance(ahead, at->their_keeper->position) < square(KEEPERS_LANE))
        return (ss_wheels){0, 0};
    return chase(at, robot, body, OUR_GOAL, SS_FULL_SPEED);
}

ss_wheels ss_opponent_reflex(const instant *at, int robot, const ss_robot *body)
{
    const situation *now = at->now;
    if (has(now->frozen, robot))
        return (ss_wheels){0, 0};
    bool goes_on = at->t < now->tuning.their_delay;
    if (robot == now->their_keeper && !goes_on) {
        ss_vec line = robot_of(now, robot)->position;
        line.y = ss_keepers_aim(now->seen.style, at->ball, line);
        return ss_stand_at(now->physics, body, (ss_pose){line, SS_PI / 2});
    }
    bool chases = has(now->chasers, robot) ||
                  squared_distance(body->position, at->ball->position) < square(LOOSE_BALL_RANGE);
    if (goes_on || !chases) {
        double speed = ss_dot(body->velocity, direction_of_wrapped(body->heading));
        return wheels_with_effect(
            now->physics, speed * (1 - now->physics->speed_kept) / now->physics->speed_gain, 0);
    }
    return chase(at, robot, body, THEIR_GOAL,
                 now->tuning.their_speed * lesser(1, now->seen.keenness));
}
