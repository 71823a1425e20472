/**
 * @file
 * How robots and ball move. Every function here is pure: it allocates nothing,
 * keeps no state and may be called from several threads at once.
 */
#ifndef SIMUROSOT_PHYSICS_H
#define SIMUROSOT_PHYSICS_H

#include "world.h"

SS_BEGIN_DECLS

/** The two families of host, each with its referee and its physics. */
typedef enum ss_rules {
    SS_RULES_MIDDLE, /**< The classic host and the Middle League: measured. */
    SS_RULES_V5      /**< Simuro5v5: from its source, and its scene rebuilt on PhysX. */
} ss_rules;

/** The constants of one host. */
typedef struct ss_physics ss_physics;

/** The physics that goes with a set of rules. It lives as long as the program. */
SS_API const ss_physics *ss_physics_of(ss_rules rules);

/** The constants that a team can ask for. All are per cycle, in centimetres and radians. */
typedef enum ss_constant {
    SS_SPEED_KEPT,       /**< The share of its speed that a robot keeps without thrust. */
    SS_BRAKE_KEPT,       /**< The same while both wheels are exactly 0. */
    SS_TOP_ACCELERATION, /**< The speed that full thrust adds. */
    SS_TOP_SPEED,        /**< Of a robot. */
    SS_TURN_KEPT,        /**< The share of its turn rate that a robot keeps. */
    SS_TOP_TURN_RATE,    /**< With the wheels at full speed in opposite directions. */
    SS_WALL_RESTITUTION, /**< The share of its speed into a wall that the ball gets back. */
    SS_CORNER_CUT,       /**< The legs of the field's cut corners. */
    SS_GOAL_DEPTH,       /**< From the goal line to the back of the goal. */
    SS_CYCLES_PER_SECOND /**< In real time. */
} ss_constant;

/** One constant of a host; 0 for a constant that this library does not know. */
SS_API double ss_physics_constant(const ss_physics *physics, ss_constant which);

/** Move one robot by a cycle, as if it were alone on an endless floor. */
SS_API void ss_robot_step(const ss_physics *physics, ss_robot *robot, ss_wheels wheels);

/** Move the ball by a cycle: sliding, rolling and bouncing off walls, but not off robots. */
SS_API void ss_ball_step(const ss_physics *physics, ss_ball *ball);

/**
 * Move everything by a cycle, with all collisions.
 * Wheel speeds are clamped, and NaN counts as 0. Robots off the field stay as they are.
 */
SS_API void ss_world_step(const ss_physics *physics, ss_world *world,
                          const ss_wheels wheels[SS_ROBOTS]);

/**
 * The command that brings a robot nearest to a speed and a turn rate in one cycle.
 * Where the wheels cannot give both, turning comes first.
 *
 * @param speed      cm a cycle along the heading; negative is backwards.
 * @param turn_rate  Radians a cycle, counter-clockwise.
 */
SS_API ss_wheels ss_wheels_for(const ss_physics *physics, const ss_robot *robot, double speed,
                               double turn_rate);

SS_END_DECLS

#endif
