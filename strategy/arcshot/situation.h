/* What the team works out once a cycle. Every layer reads it, and none changes it. */
#ifndef ARCSHOT_SITUATION_H
#define ARCSHOT_SITUATION_H

#include <simurosot/simurosot.h>

#include "parameters.h"

#define KEEPER_LINE (-105.3)
#define FULL_SPIN 1.2 /* Radians a cycle. */

enum {
    KEEPER = 0,
    NOBODY = -1,
    NEVER = 80
};

typedef struct situation {
    const parameters *tuning;
    const ss_view *view;
    const ss_physics *physics;
    const ss_robot *robots;
    ss_vec ball;
    ss_forecast forecast;
    bool present[SS_ROBOTS];
    ss_vec axes[SS_ROBOTS];
    int arrivals[SS_ROBOTS]; /* Cycles until each can touch the ball, up to NEVER. */
    int their_arrival;       /* The least of their field players'. */
    int their_keeper;        /* A robot, or NOBODY. */
    ss_vec anchor;           /* Where the ball has been... */
    int anchored;            /* ...for this many cycles. */
    bool open_goal;          /* No keeper, and no opponent within reach of the ball. */
    bool unhurried;          /* A slow ball in shooting range, and only their keeper near. */
    bool may_feint; /* There is time to draw the keeper out of place, and the ball lets us. */
    double speed_kept, brake_kept, acceleration; /* Of any robot, to a few digits. */
    double reach[SS_HORIZON];                    /* From rest, by cycles. */
} situation;

void situation_init(situation *now, const parameters *tuning, const ss_physics *physics);
void situation_update(situation *now, const ss_view *view);

/* Whether a ball with these two positions in a row is slow, in shooting range, and heading for a
 * post, so that a keeper will go there. */
bool lures_keeper(ss_vec before, ss_vec after);

/* Where a robot that keeps going for a little while will be. */
static inline ss_vec drifted(const ss_robot *robot, int cycles)
{
    return ss_along(robot->position, robot->velocity, 8.0 * cycles / (8 + 0.7 * cycles));
}

static inline bool in_our_goal_area(ss_vec point, double margin)
{
    return point.x < -SS_GOAL_AREA_X + margin && fabs(point.y) < SS_GOAL_AREA_Y + margin;
}

static inline bool in_our_penalty_area(ss_vec point, double margin)
{
    return point.x < -SS_PENALTY_AREA_X + margin && fabs(point.y) < SS_PENALTY_AREA_Y + margin;
}

static inline bool at_our_end_wall(ss_vec ball)
{
    return ball.x < -SS_FIELD_X + 9;
}

static inline double side_of(double y)
{
    return y < 0 ? -1 : 1;
}

/* One of 0 to choices - 1. */
static inline int draw(ss_random *random, int choices)
{
    return (int)ss_random_between(random, 0, choices);
}

static inline double draw_sign(ss_random *random)
{
    return draw(random, 2) ? 1 : -1;
}

#endif
