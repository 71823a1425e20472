/* What a team is shown: the host's reports go in, and a view comes out. All is in the team's own
 * frame. The struct may be copied. */
#ifndef SS_SENSING_SENSING_H
#define SS_SENSING_SENSING_H

#include <simurosot/tracking.h>

#include "core/frame.h"

typedef struct sensing {
    ss_view view;
    ss_restart restart;   /* The latest that the host has named. */
    bool restart_pending; /* The next report is the first after it. */
    bool shoot_out;       /* Penalties are now shoot-out kicks. */

    frame previous;
    ss_ball_track ball;
    ss_wheels commanded[SS_TEAM_SIZE];
} sensing;

/* Call on a zeroed struct, before the first report. */
void sensing_begin(sensing *self, ss_rules rules);

/* Brings the view up to date. Any numbers may be in `seen`. */
void sensing_observe(sensing *self, const frame *seen);

/* Ends the cycle with the team's answer. self->commanded gets it in legal form. */
void sensing_command(sensing *self, const ss_wheels wheels[SS_TEAM_SIZE]);

/* Notes a restart, and gives the request as a team should get it. */
ss_placement sensing_placement(sensing *self, ss_placement placement);

/* A pose as teams get it. One off the field is parked far away. */
ss_pose sane_pose(ss_pose pose, int robot);

#endif
