/* The run-ups of penalties and shoot-out kicks, which the planner places and the trainer practises.
 */
#ifndef SS_PLAN_SET_PIECES_H
#define SS_PLAN_SET_PIECES_H

#include <simurosot/skills.h>

enum {
    KICKER = 4,
    RUN_UPS = 3
};

/* How each run-up has fared, so that a failed kick is not repeated. */
typedef struct kick_record {
    int taken[RUN_UPS], scored[RUN_UPS];
    int latest;
    bool open; /* The latest may yet score. */
} kick_record;

void ss_follow_kick(kick_record *self, const ss_view *view);

ss_pose ss_kickers_pose(const ss_skills *skills, int which, ss_vec ball);

#endif
