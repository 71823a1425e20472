#include "plan/keeping.h"

#include <simurosot/drive.h>

#define WIDEST_Y 18.0
#define WIDEST_SHOT 26.0
#define SLOWEST_SHOT 1.0
#define OFF_THE_LINE 8.0 /* A keeper that has gone further out must do the best it can there. */

enum {
    REACTION_CYCLES = 2,
    WATCHED_CYCLES = 30
};

bool ss_make_a_save(const situation *now, ss_wheels *wheels)
{
    const ss_robot *keeper = robot_of(now, now->keeper);
    ss_vec velocity = now->view.world.ball.velocity;
    if (keeper->position.x > KEEPER_LINE + OFF_THE_LINE)
        return false;
    double run = greater(0, now->ball.x - KEEPER_LINE - BODY_REACH);
    /* Just after a restart the ball's velocity is not known, so it may be a shot already. */
    bool unknown = now->view.restart_age < REACTION_CYCLES && run > 0 && now->ball.x < 0;
    bool coming = velocity.x < -SLOWEST_SHOT && now->ball.x > KEEPER_LINE &&
                  run < -WATCHED_CYCLES * velocity.x;
    double crossing = coming ? now->ball.y - velocity.y * run / velocity.x : now->ball.y / 2;
    ss_pose place = {{KEEPER_LINE, limit(crossing, WIDEST_Y)}, SS_PI / 2};
    if (!(coming || unknown) || fabs(crossing) >= WIDEST_SHOT)
        return false;
    *wheels = ss_stand_at(now->physics, keeper, place);
    return true;
}
