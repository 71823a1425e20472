/**
 * @file
 * The field and what moves on it.
 *
 * There is one frame: centimetres, radians and cycles, with the origin on the
 * centre spot, the own goal on the left (-x) and y pointing up. Colours, inches
 * and degrees never reach a team.
 */
#ifndef SIMUROSOT_WORLD_H
#define SIMUROSOT_WORLD_H

#include "geometry.h"

SS_BEGIN_DECLS

#define SS_TEAM_SIZE 5 /**< Robots a side. */
#define SS_ROBOTS 10   /**< Robots on the field: 0-4 are ours, 5-9 theirs. */

#define SS_FIELD_X 110.0       /**< The goal lines are at x = -110 and 110. */
#define SS_FIELD_Y 90.0        /**< The side walls are at y = -90 and 90. */
#define SS_GOAL_Y 20.0         /**< The posts are at y = -20 and 20. */
#define SS_GOAL_AREA_X 95.0    /**< A goal area starts this far from the centre... */
#define SS_GOAL_AREA_Y 25.0    /**< ...and reaches this far to each side. */
#define SS_PENALTY_AREA_X 75.0 /**< A penalty area starts this far from the centre... */
#define SS_PENALTY_AREA_Y 40.0 /**< ...and reaches this far to each side. */
#define SS_CIRCLE_RADIUS 25.0  /**< The centre circle. */
#define SS_ROBOT_SIDE 7.92     /**< Robots are squares. */
#define SS_BALL_RADIUS 2.5     /**< How near the ball's centre comes to a wall. */
#define SS_WHEEL_MAX 125.0     /**< Wheel speeds lie in -125..125. */

/** A command. Right above left turns counter-clockwise; two exact zeros brake hard. */
typedef struct ss_wheels {
    double left, right;
} ss_wheels;

/** A robot. Both its front and its back are flat and can hit the ball. */
typedef struct ss_robot {
    ss_vec position;
    double heading;
    ss_vec velocity;  /**< cm a cycle; the top speed is 4.8. */
    double turn_rate; /**< Radians a cycle. */
} ss_robot;

/** The ball. It slides, and so changes speed, until roll equals velocity. */
typedef struct ss_ball {
    ss_vec position;
    ss_vec velocity; /**< cm a cycle. */
    ss_vec roll;     /**< The velocity that its rotation would give on its own. */
    double spin;     /**< Radians a cycle about the vertical. */
} ss_ball;

/** Everything that moves. Copy it by assignment. */
typedef struct ss_world {
    ss_ball ball;
    ss_robot robots[SS_ROBOTS];
} ss_world;

/** Whether a robot takes part. Drills park the others far outside, and hosts lose some. */
static inline bool ss_on_field(ss_vec position)
{
    return fabs(position.x) < SS_FIELD_X + 25 && fabs(position.y) < SS_FIELD_Y + 15;
}

SS_END_DECLS

#endif
