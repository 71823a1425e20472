#include <simurosot/team.h>

#include "core/numeric.h"

#define KEEPER {-105.5, 0}, SS_PI / 2

/* By kind of restart, then theirs and ours. Free balls are drawn for the upper half. No robot
 * stands where it would spoil a drag (game/drag.h). */
static const ss_pose layouts[][2][SS_TEAM_SIZE] = {
    [SS_KICK_OFF] = {{{KEEPER}, {{-68, 0}, 0}, {{-45, 35}, 0}, {{-45, -35}, 0}, {{-32, 0}, 0}},
                     {{KEEPER}, {{-68, 0}, 0}, {{-30, 30}, 0}, {{-30, -30}, 0}, {{-14, 0}, 0}}},
    [SS_GOAL_KICK] = {{{KEEPER}, {{-68, 0}, 0}, {{-20, 30}, 0}, {{-20, -30}, 0}, {{-8, 0}, 0}},
                      {{{-103, 5}, SS_PI / 2},
                       {{-68, -10}, 0},
                       {{-50, 55}, 0},
                       {{-30, -30}, 0},
                       {{-85, 48}, 0}}},
    [SS_PENALTY] = {{{{-106.5, 0}, SS_PI / 2},
                     {{7, 14}, SS_PI},
                     {{7, -14}, SS_PI},
                     {{7, 42}, SS_PI},
                     {{7, -42}, SS_PI}},
                    {{KEEPER}, {{-60, 0}, 0}, {{-7, 28}, 0}, {{-7, -28}, 0}, {{57, -5.5}, 0.341}}},
    [SS_FREE_BALL] =
        {{{KEEPER}, {{-60, 0}, 0}, {{-8, 55}, 0}, {{45, -8}, SS_PI / 2}, {{25, 60}, 0}},
         {{KEEPER}, {{-84, -8}, SS_PI / 2}, {{-55, -8}, SS_PI / 2}, {{8, 35}, 0}, {{-85, 60}, 0}}},
};

ss_formation ss_default_formation(const ss_restart *restart)
{
    ss_restart_kind kind = restart->kind == SS_SHOOT_OUT ? SS_PENALTY : restart->kind;
    if ((unsigned)kind > SS_FREE_BALL)
        kind = SS_KICK_OFF;
    double flip = kind == SS_FREE_BALL ? sign_of(restart->ball.y) : 1;
    ss_formation formation = {.ball = restart->ball};
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        ss_pose pose = layouts[kind][restart->ours][i];
        formation.robots[i] =
            (ss_pose){{pose.position.x, flip * pose.position.y}, flip * pose.heading};
    }
    /* In the keeper's way along its line, even after a drag has left it 6 cm short. */
    if (kind == SS_GOAL_KICK && restart->ours)
        formation.ball = ss_xy(-104.5, 18);
    return formation;
}
