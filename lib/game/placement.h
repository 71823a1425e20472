/* How the referees correct a formation. Everything is in the placing team's own frame. */
#ifndef SS_GAME_PLACEMENT_H
#define SS_GAME_PLACEMENT_H

#include <simurosot/random.h>
#include <simurosot/team.h>

#include "core/frame.h"

enum {
    BALL_MOVED = 1 << SS_TEAM_SIZE
};

typedef struct correction {
    unsigned moved; /* A bit for each robot that stood where it may not, and BALL_MOVED. */
    int player;     /* At a penalty, the kicker or the keeper. */
} correction;

/* `side` is the team's present colour, on which a few of Simuro5v5's spare spots depend. */
correction ss_correct_formation(ss_rules rules, const ss_placement *placement, colour side,
                                ss_random *random, ss_formation *formation);

correction ss_correct_middle(const ss_placement *placement, ss_random *random,
                             ss_formation *formation);
correction ss_correct_v5(const ss_placement *placement, colour side, ss_formation *formation);

#endif
