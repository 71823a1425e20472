/* Random starts for learning, most of them near the moments that decide goals. */
#ifndef LAB_ENVIRONMENT_CURRICULUM_H
#define LAB_ENVIRONMENT_CURRICULUM_H

#include <simurosot/game.h>

#include "environment/chance.h"
#include "environment/defences.h"
#include "environment/environment.h"

typedef enum start_kind {
    OPEN_PLAY,
    CHANCE,
    BLOCKED, /* At a wall or a post, with opponents in the way. */
    SET_PIECE,
    PENALTY,
    SHOOT_OUT,
    REPLAY, /* Shortly before a goal, a foul or a stall in an earlier episode. */
    START_KINDS
} start_kind;

static inline bool is_placed(start_kind kind)
{
    return kind == SET_PIECE || kind == PENALTY || kind == SHOOT_OUT;
}

typedef struct drawn_start {
    start_kind kind;
    ss_world world;
    ss_restart restart;
    defence habits;
    double blue_speed; /* The most. Against equals, goals are too rare to learn much from. */
    int cycles;
} drawn_start;

/* Blue's robots with habits mostly begin at their stations. */
drawn_start draw_start(ss_random *random, const curriculum *course, const defence *habits,
                       bool full_teams);

#endif
