/* Ten robots that chase the ball, with some random commands: much contact, and many rulings. */
#ifndef TESTS_SENSING_CHASERS_H
#define TESTS_SENSING_CHASERS_H

#include "support.h"

static inline void chase(const ss_view *view, ss_random *random, ss_wheels *wheels)
{
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        const ss_robot *robot = &view->world.robots[i];
        ss_vec way =
            ss_arc_direction(robot->position, view->world.ball.position, ss_xy(SS_FIELD_X, 0));
        wheels[i] =
            i < 3 ? ss_drive_to(view->physics, robot,
                                ss_xy(-100 + 30 * i, 70 * ss_direction(view->cycle / 30.0 + i).y))
                  : ss_drive_along(view->physics, robot, way, SS_FULL_SPEED);
        wheels[i].left += ss_random_between(random, -15, 15);
    }
}

/* Gives the game what it waits for. `wheels` gets the commands. */
static inline void advance(ss_game *game, ss_random *random, ss_wheels wheels[SS_ROBOTS])
{
    if (ss_game_need(game) == SS_NEED_PLACEMENT) {
        ss_game_place(game, NULL);
        return;
    }
    chase(ss_game_view(game, SS_YELLOW), random, wheels);
    chase(ss_game_view(game, SS_BLUE), random, &wheels[SS_TEAM_SIZE]);
    ss_game_step(game, wheels);
}

#endif
