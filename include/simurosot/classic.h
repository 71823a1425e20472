/**
 * @file
 * The classic host's interface, under the platform's own names, so that
 * existing strategy sources compile against it. A team written with team.h
 * and module.h does not need this header.
 *
 * Positions are in inches and rotations in degrees, counter-clockwise from +x.
 * Blue defends the right-hand goal.
 */
#ifndef SIMUROSOT_CLASSIC_H
#define SIMUROSOT_CLASSIC_H

#include <assert.h>
#include <stddef.h>

#include "api.h"

SS_BEGIN_DECLS

#define PLAYERS_PER_SIDE 5 /**< Robot 0 keeps goal, by convention. */

#define FLEFTX 6.8118   /**< The left goal line. */
#define FRIGHTX 93.4259 /**< The right goal line. */
#define FBOT 6.3730     /**< The bottom wall. */
#define FTOP 77.2392    /**< The top wall. */
#define GBOTY 33.9320   /**< The lower posts. */
#define GTOPY 49.6801   /**< The upper posts. */
#define GLEFT 2.8748    /**< The back of the left goal. */
#define GRIGHT 97.3632  /**< The back of the right goal. */

/** Values of gameState. It keeps the latest restart all through play, and is 0 before the first. */
enum {
    FREE_BALL = 1,
    PLACE_KICK,
    PENALTY_KICK,
    FREE_KICK,
    GOAL_KICK
};

/** Values of whosBall, which is as sticky as gameState. */
enum {
    ANYONES_BALL,
    BLUE_BALL,
    YELLOW_BALL
};

/** A point; z is height. */
typedef struct Vector3D {
    double x, y, z;
} Vector3D;

/** The real host stores left, top, right, bottom here, rounded. Use the constants instead. */
typedef struct Bounds {
    long left, right, top, bottom;
} Bounds;

/** One of our robots. The wheel speeds keep what was last written. */
typedef struct Robot {
    Vector3D pos;
    double rotation;
    double velocityLeft, velocityRight;
} Robot;

/** One of theirs. */
typedef struct OpponentRobot {
    Vector3D pos;
    double rotation;
} OpponentRobot;

/** The ball. */
typedef struct Ball {
    Vector3D pos;
} Ball;

/** All that host and module tell each other. lastBall and the bounds may be zero. */
typedef struct Environment {
    Robot home[PLAYERS_PER_SIDE];
    OpponentRobot opponent[PLAYERS_PER_SIDE];
    Ball currentBall, lastBall, predictedBall;
    Bounds fieldBounds, goalBounds;
    long gameState;
    long whosBall;
    void *userData;
} Environment;

static_assert(offsetof(Environment, opponent) == 240, "host layout");
static_assert(offsetof(Environment, currentBall) == 400, "host layout");
static_assert(offsetof(Environment, fieldBounds) == 472, "host layout");
static_assert(offsetof(Environment, gameState) == (sizeof(long) == 4 ? 504 : 536), "host layout");
static_assert(offsetof(Environment, userData) == (sizeof(long) == 4 ? 512 : 552), "host layout");
static_assert(sizeof(Environment) == (sizeof(long) == 4 ? 520 : 560), "host layout");

/** Marks an entry point. */
#define STRATEGY_API SS_ENTRY_POINT

/** Called once, with uninitialised memory: read nothing. What you store in userData is kept. */
STRATEGY_API void Create(Environment *env);

/** Called each cycle. Write all ten wheel speeds; they show in the poses two cycles later. */
STRATEGY_API void Strategy(Environment *env);

/** Called last, by some hosts only. */
STRATEGY_API void Destroy(Environment *env);

SS_END_DECLS

#endif
