/* The constants behind ss_physics. docs/physics.md says how each was found. */
#ifndef SS_PHYSICS_PROFILE_H
#define SS_PHYSICS_PROFILE_H

#include <simurosot/physics.h>

/* How a robot and one other kind of body meet. */
typedef struct surface {
    double margin; /* Contact starts this far outside the robot's square. */
    double restitution;
    double friction;
} surface;

struct ss_physics {
    /* The drive, per cycle. */
    double speed_kept;
    double speed_gain; /* Times the mean of the wheels. */
    double turn_kept;
    double turn_gain; /* Times half their difference. */
    double slip_kept;
    double slip_kept_idle;    /* While a wheel is exactly 0. */
    double slip_kept_braking; /* While a wheel brakes. */
    double brake;             /* A braking wheel acts as a command of -brake times the speed. */
    double arc_boost;         /* Times the squared difference, added to the lower wheel. */

    /* The ball. */
    double slide_friction;
    double ball_inertia; /* As a share of mass times radius squared. */
    double spin_kept;
    double wall_restitution;
    double wall_friction;
    double wall_grip;      /* The share of the slip along a wall that a bounce can remove. */
    double wall_roll_kept; /* Of the roll into the wall. */

    /* The field. */
    double corner_cut[2]; /* The legs of the cut corners, left and right. */
    double goal_depth;

    /* Contacts. A robot's mass is 1. */
    double ball_mass;
    double robot_inertia;
    surface wall, robot, ball;
    double recovery;     /* The share of an old overlap that one pass removes. */
    double squeeze_give; /* Softness of a ball caught between two bodies. */

    int robot_lag; /* Cycles by which the host reports robots late. */
    int cycles_per_second;
};

static inline double top_speed(const ss_physics *physics)
{
    return physics->speed_gain * SS_WHEEL_MAX / (1 - physics->speed_kept);
}

/* The host's own physics. Its corners differ from end to end, which teams are not told,
 * because they do not know their end. */
ss_physics host_physics(ss_rules rules);

#endif
