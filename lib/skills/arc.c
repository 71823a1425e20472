#include <simurosot/arc.h>

#include <simurosot/drive.h>

#include "core/numeric.h"

/* From a robot's centre to the ball's, so that not even a corner touches. */
#define BALL_CLEARANCE 10.5

/* A circle's tangents at the two ends of a chord are mirror images in the chord. */
ss_vec ss_arc_direction(ss_vec robot, ss_vec ball, ss_vec aim)
{
    ss_vec shot = ss_unit(ss_sub(aim, ball));
    ss_vec chord = ss_unit(ss_sub(ball, robot));
    if (ss_dot(chord, chord) == 0)
        return ss_dot(shot, shot) == 0 ? ss_xy(1, 0) : shot;
    if (ss_dot(shot, shot) == 0)
        return chord;
    return ss_sub(ss_scale(chord, 2 * ss_dot(shot, chord)), shot);
}

ss_vec ss_reposition(ss_vec robot, ss_vec ball, ss_vec aim, double distance)
{
    ss_vec behind = ss_unit(ss_sub(ball, aim));
    if (ss_dot(behind, behind) == 0)
        behind = ss_xy(-1, 0);
    return ss_steer_round(robot, ss_inside_walls(ss_along(ball, behind, distance)), ball,
                          BALL_CLEARANCE);
}
