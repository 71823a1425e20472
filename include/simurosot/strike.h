/**
 * @file
 * Playing the ball: a plan, and the wheels that carry it out.
 *
 * A strike is a run along an arc to meet the ball in a given cycle, a push
 * that may curve, and an optional flick: a sudden spin that hits the ball with
 * a corner. Shots, passes, dribbles and wall play differ only in the numbers.
 */
#ifndef SIMUROSOT_STRIKE_H
#define SIMUROSOT_STRIKE_H

#include "predict.h"

SS_BEGIN_DECLS

#define SS_HORIZON 112 /**< Cycles that a forecast covers. */

/** A plan. Times count down to 0 at the meeting, and are negative after it. */
typedef struct ss_strike {
    ss_vec meeting;   /**< Where the ball will be. */
    ss_vec direction; /**< The unit vector along which the robot then travels. */
    double offset;    /**< cm by which its centre passes to the left of the ball. */
    double radius;    /**< Of the widest arc to use; from farther off it first runs straight. */
    double speed;     /**< The most at the meeting and in the push, in cm a cycle. */
    double bend;      /**< Radians a cycle by which the push curves. */
    double flick;     /**< The turn rate of the flick, up to 1.2 radians a cycle. */
    bool snap;    /**< Start the flick by locking a wheel, which turns speed into spin at once. */
    int face;     /**< 1 to drive forwards, -1 backwards. */
    int cycles;   /**< The present time. */
    int flick_at; /**< When the flick starts. */
    int end;      /**< When the strike is over. */
} ss_strike;

/** The ball's future if nobody touches it. */
typedef struct ss_forecast {
    ss_ball ball[SS_HORIZON];
    ss_vec path[SS_HORIZON]; /**< Just the positions. */
} ss_forecast;

/** Fill a forecast, with one of the ball models. */
SS_API void ss_forecast_ball(const ss_physics *physics, ss_predictor model, const ss_ball *ball,
                             ss_forecast *forecast);

/**
 * Plan the earliest arc shot that the robot can make, with either face.
 * Its direction allows for the speed and roll that the ball already has.
 *
 * @param radius    cm; about 11 is quickest.
 * @param earliest  The first cycle to consider. A later meeting gives a longer run-up.
 */
SS_API ss_strike ss_strike_towards(const ss_physics *physics, const ss_robot *robot,
                                   const ss_forecast *forecast, ss_vec aim, double radius,
                                   int earliest);

/** The wheels for this cycle. It also moves the plan on by a cycle. */
SS_API ss_wheels ss_strike_step(const ss_physics *physics, const ss_robot *robot,
                                ss_strike *strike);

SS_END_DECLS

#endif
