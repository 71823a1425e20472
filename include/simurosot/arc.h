/**
 * @file
 * The geometry of the arc shot, for a robot C, a ball K and an aim point G.
 *
 * The target S is where the perpendicular bisector of C K meets the ray from G
 * through K. A robot that keeps heading for S follows a circle, and meets the
 * ball pointing at G.
 */
#ifndef SIMUROSOT_ARC_H
#define SIMUROSOT_ARC_H

#include "geometry.h"

SS_BEGIN_DECLS

/** The triangle test: whether the ball is between the robot and the two posts that we attack. */
SS_API bool ss_ball_in_shot_triangle(ss_vec robot, ss_vec ball);

/**
 * Find the target point S.
 *
 * @return false, leaving *target alone, unless the robot is behind the ball:
 *         when it is level with, ahead of or on the ball, or the ball is on the aim point.
 */
SS_API bool ss_arc_target(ss_vec robot, ss_vec ball, ss_vec aim, ss_vec *target);

/**
 * The unit vector along the circle: towards S, and still defined where S is not.
 * On the ball it points at the aim; with the ball on the aim point, at the ball.
 */
SS_API ss_vec ss_arc_direction(ss_vec robot, ss_vec ball, ss_vec aim);

/**
 * Repositioning: the point to drive to for now, to get `distance` cm behind
 * the ball without touching it. With the ball on the aim point, behind means -x.
 */
SS_API ss_vec ss_reposition(ss_vec robot, ss_vec ball, ss_vec aim, double distance);

SS_END_DECLS

#endif
