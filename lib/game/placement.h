/* How the referees correct a formation. Everything is in the placing team's own frame. */
#ifndef SS_GAME_PLACEMENT_H
#define SS_GAME_PLACEMENT_H

#include <simurosot/random.h>
#include <simurosot/team.h>

#include "core/frame.h"

enum {
    BALL_MOVED = 1 << SS_TEAM_SIZE
};

/* Why the referee moves something. */
typedef enum misplacing {
    WELL_PLACED,
    OFF_THE_FIELD,
    IN_A_CLOSED_PART, /* The wrong half, the centre circle, or the quarter of a free ball. */
    ON_ANOTHER_ROBOT,
    ON_THE_BALL,
    NOT_ON_ITS_SPOT /* The keeper, the kicker, the robot at a free ball, or a goal kick's ball. */
} misplacing;

typedef struct correction {
    unsigned moved; /* A bit for each robot that stood where it may not, and BALL_MOVED. */
    int player;     /* At a penalty, the kicker or the keeper. */
    misplacing faults[SS_TEAM_SIZE + 1];
} correction;

/* What Simuro5v5's referee knows besides. It also keeps clear of the old places of opponents that
 * have yet to place, so the placement must always have them. */
typedef struct placing_facts {
    colour wearing; /* A few spare spots depend on the team's present colour. */
    int keeper;     /* The latest, or SS_NO_ROBOT. */
} placing_facts;

static inline void note_fault(correction *made, int body, misplacing fault)
{
    if (!(made->moved >> body & 1))
        made->faults[body] = fault;
    made->moved |= 1U << body;
}

correction ss_correct_formation(ss_rules rules, const ss_placement *placement, placing_facts known,
                                ss_random *random, ss_formation *formation);

correction ss_correct_middle(const ss_placement *placement, ss_random *random,
                             ss_formation *formation);
correction ss_correct_v5(const ss_placement *placement, placing_facts known,
                         ss_formation *formation);

#endif
