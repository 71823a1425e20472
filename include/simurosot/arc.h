/**
 * @file
 * The arc shot and its geometry, for a robot C, a ball K and an aim point G.
 *
 * The target S is where the perpendicular bisector of C K meets the ray from G
 * through K. A robot that keeps heading for S follows a circle, and meets the
 * ball pointing at G.
 */
#ifndef SIMUROSOT_ARC_H
#define SIMUROSOT_ARC_H

#include "team.h"

SS_BEGIN_DECLS

/** What a robot needs to know to shoot. Keep it from one cycle to the next. */
typedef struct ss_shot {
    ss_vec aim;       /**< G, a point between the posts. */
    ss_vec last_ball; /**< Where the ball was a cycle ago. Set it after each cycle. */
    double horizon;   /**< The most cycles that the ball is predicted ahead, such as 25. */
    double run_up;    /**< How far behind the ball the robot repositions, such as 22 cm. */
    double distance;  /**< It shoots when it is this near to the ball, such as 12 cm... */
    double alignment; /**< ...and the cosine of its heading error is above this, such as 0.97. */
    int phase;        /**< Set by the shot: 0 while the robot repositions, and 1 on the arc. */
} ss_shot;

/** The paper's whole shot: the wheels of a robot for this cycle. It ignores all other robots. */
SS_API ss_wheels ss_arc_shot(ss_shot *shot, const ss_view *view, const ss_robot *robot);

/** The ball K when the robot gets to it, along a straight line that stops at the walls. */
SS_API ss_vec ss_arc_predict(const ss_shot *shot, ss_vec robot, ss_vec ball);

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
