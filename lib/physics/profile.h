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

#define V5_HALF_SIDE 3.9335329
#define V5_BALL_RADIUS 2.521712
#define V5_TOP_TURN_RATE (360.0 / 66)

struct ss_physics {
    ss_rules host; /* Each has its own way of resolving contacts. */
    int version;   /* Raise it with any change to how matches go; stored results name it. */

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
    double pivot_gain;        /* v5: the turn that a braking wheel adds, times its own speed. */

    /* The ball. */
    double ball_radius;
    double slide_friction;
    double ball_inertia; /* As a share of mass times radius squared. */
    double spin_kept;
    double wall_restitution;
    double wall_friction;
    double wall_grip; /* The share of the slip on a wall that a bounce can remove. */
    double gravity;   /* How fast the hop that a wall gives a rolling ball dies away. */

    /* The field. */
    double corner_cut[2]; /* The legs of the cut corners, left and right. */
    double goal_depth;

    /* Contacts. A robot's mass is 1. */
    double ball_mass;
    double robot_inertia;
    surface wall, robot, ball;
    double recovery;     /* The share of an old overlap that one pass removes. */
    double squeeze_give; /* Softness of a ball caught between two bodies. */

    /* A ball that a robot wedges against a wall holds that robot back. */
    double wedge_share; /* Of the robot's speed into the ball, each cycle... */
    double wedge_force; /* ...but no more than this, for a ball at rest... */
    double wedge_speed; /* ...and nothing for a ball as fast as this. */

    int robot_lag; /* Cycles by which the host reports robots late. */
    int cycles_per_second;
};

static inline double top_speed(const ss_physics *physics)
{
    return physics->speed_gain * SS_WHEEL_MAX / (1 - physics->speed_kept);
}

/* Teams keep their frames, so changing ends is the field turning under them. */
static inline void change_ends(ss_physics *physics)
{
    double left = physics->corner_cut[0];
    physics->corner_cut[0] = physics->corner_cut[1];
    physics->corner_cut[1] = left;
}

/* The host's own physics. Its corners differ from end to end, which teams are not told,
 * because they do not know their end. */
ss_physics ss_host_physics(ss_rules rules);

#endif
