#include "plan/keeping.h"

#include <simurosot/drive.h>

#define WIDEST_Y 18.0
#define WIDEST_SHOT 26.0
#define SLOWEST_SHOT 1.0
#define OFF_THE_LINE 8.0 /* A keeper that has gone further out must do the best it can there. */
#define WALL_LANE 5.0
#define RAMP_PLACE ss_xy(-108, 15) /* Just inside the post. */
#define RAMP_REACH 11.0
#define RAMP_TILT 0.4
#define RAMP_WATCH 55.0

enum {
    REACTION_CYCLES = 2,
    WATCHED_CYCLES = 30
};

/* Robots in a row push any keeper off the post. So it waits behind the post, turned outwards like
 * a ramp, and the push itself squeezes the ball into the field. */
static ss_wheels make_a_ramp(const ss_physics *physics, const ss_robot *keeper, ss_vec ball)
{
    double side = sign_of(ball.y);
    if (side * (ball.y - keeper->position.y) < RAMP_REACH)
        return ss_drive_along(physics, keeper, ss_xy(RAMP_TILT, side), SS_FULL_SPEED);
    return ss_stand_at(
        physics, keeper,
        (ss_pose){{RAMP_PLACE.x, side * RAMP_PLACE.y}, side * (SS_PI / 2 - RAMP_TILT)});
}

static bool is_pushed_along_the_wall(const situation *now, const ss_robot *keeper, ss_vec ball)
{
    return ball.x < -SS_FIELD_X + WALL_LANE && fabs(ball.y) > RAMP_PLACE.y &&
           fabs(ball.y) < RAMP_WATCH &&
           sign_of(ball.y) * (ball.y - keeper->position.y) > SS_ROBOT_SIDE / 2 &&
           sign_of(ball.y) * now->view.world.ball.velocity.y < SLOWEST_SHOT;
}

bool ss_make_a_save(const situation *now, ss_wheels *wheels)
{
    const ss_robot *keeper = robot_of(now, now->keeper);
    ss_vec velocity = now->view.world.ball.velocity;
    ss_vec soon = ss_along(now->ball, velocity, REACTION_CYCLES);
    if (keeper->position.x > KEEPER_LINE + OFF_THE_LINE)
        return false;
    double run = greater(0, now->ball.x - KEEPER_LINE - BODY_REACH);
    if (is_pushed_along_the_wall(now, keeper, soon)) {
        *wheels = make_a_ramp(now->physics, keeper, soon);
        return true;
    }
    /* Just after a restart the ball's velocity is not known, so it may be a shot already. */
    bool unknown = now->view.restart_age < REACTION_CYCLES && run > 0 && now->ball.x < 0;
    bool coming = velocity.x < -SLOWEST_SHOT && now->ball.x > KEEPER_LINE &&
                  run < -WATCHED_CYCLES * velocity.x;
    double crossing = coming ? now->ball.y - velocity.y * run / velocity.x : now->ball.y / 2;
    ss_pose post = {{KEEPER_LINE, limit(crossing, WIDEST_Y)}, SS_PI / 2};
    if (!(coming || unknown) || fabs(crossing) >= WIDEST_SHOT)
        return false;
    *wheels = ss_stand_at(now->physics, keeper, post);
    return true;
}
