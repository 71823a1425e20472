/* What a team is shown: the host's reports go in, and a view comes out. All is in the team's own
 * frame. The struct may be copied.
 *
 * Exact reports from a host that obeys at once only need differences taken. Otherwise a filter
 * follows the world, and the commands that are still on their way are played through in it. */
#ifndef SS_SENSING_SENSING_H
#define SS_SENSING_SENSING_H

#include <simurosot/tracking.h>

#include "sensing/commands.h"
#include "sensing/filter.h"
#include "sensing/noise.h"

typedef struct sensing {
    ss_view view;
    ss_restart restart;   /* The latest that the host has named. */
    bool restart_pending; /* The next report is the first after it. */
    bool shoot_out;       /* Penalties are now shoot-out kicks. */

    frame previous;
    ss_robot moves[SS_ROBOTS]; /* Each robot as its last two reports give it. */
    ss_ball_track ball;        /* The ball of the latest report. The view may be ahead of it. */
    ss_wheels commanded[SS_TEAM_SIZE];

    command_log commands;
    noise_gauge slip_noise, turn_noise;
    filter estimate; /* At the instant for which the robots were reported. */
    bool filtering;
} sensing;

/* Call on a zeroed struct, before the first report. */
void ss_sensing_begin(sensing *self, ss_rules rules);

/* For short episodes. It then knows at once what it would have found out in a long match. */
void ss_sensing_know_host(sensing *self, int delay, bool noisy);

/* Brings the view up to date. Any numbers may be in `seen`. */
void ss_sensing_observe(sensing *self, const frame *seen);

/* Ends the cycle with the team's answer. self->commanded gets it in legal form. */
void ss_sensing_command(sensing *self, const ss_wheels wheels[SS_TEAM_SIZE]);

/* Notes a restart, and gives the request as a team should get it. */
ss_placement ss_sensing_placement(sensing *self, ss_placement placement);

/* A pose as teams get it. One off the field is parked far away. */
ss_pose ss_sane_pose(ss_pose pose, int robot);

#endif
