/* The Middle League's PlayMode: a restart and its taker, in the host's frame. */
#ifndef SS_ABI_MIDDLE_PLAY_MODE_H
#define SS_ABI_MIDDLE_PLAY_MODE_H

#include "core/frame.h"
#include "core/restart.h"

enum {
    MIDDLE_NAME_SIZE = 50
};

/* A free ball's taker is the team whose half it is in. Free kicks (9, 10) are never given. */
static const struct play_mode {
    int number;
    ss_restart_kind kind;
    colour taker;
    double y;
} play_modes[] = {
    {1, SS_FREE_BALL, YELLOW, 1}, {2, SS_FREE_BALL, YELLOW, -1}, {3, SS_FREE_BALL, BLUE, 1},
    {4, SS_FREE_BALL, BLUE, -1},  {5, SS_KICK_OFF, YELLOW, 0},   {6, SS_KICK_OFF, BLUE, 0},
    {7, SS_PENALTY, YELLOW, 0},   {8, SS_PENALTY, BLUE, 0},      {11, SS_GOAL_KICK, YELLOW, 0},
    {12, SS_GOAL_KICK, BLUE, 0},
};

static inline ss_restart restart_of_mode(int number, colour side)
{
    for (int i = 0; i < COUNT_OF(play_modes); i++) {
        const struct play_mode *mode = &play_modes[i];
        if (mode->number == number)
            return make_restart(mode->kind, mode->taker == side, side == BLUE ? -mode->y : mode->y);
    }
    return make_restart(SS_KICK_OFF, false, 0);
}

static inline int mode_of_restart(const ss_restart *restart, colour side)
{
    ss_restart_kind kind = is_penalty(restart->kind) ? SS_PENALTY : restart->kind;
    double y = side == BLUE ? -restart->ball.y : restart->ball.y;
    for (int i = 0; i < COUNT_OF(play_modes); i++) {
        const struct play_mode *mode = &play_modes[i];
        if (mode->kind == kind && (mode->taker == side) == restart->ours && mode->y * y >= 0)
            return mode->number;
    }
    return 0;
}

#endif
