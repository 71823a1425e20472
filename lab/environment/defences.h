/* A family of plain teams, such as people write by hand. Each member is a draw of random numbers.
 * Self-play alone never meets a keeper that stays at its post. */
#ifndef LAB_ENVIRONMENT_DEFENCES_H
#define LAB_ENVIRONMENT_DEFENCES_H

#include <simurosot/random.h>
#include <simurosot/team.h>

typedef enum habit {
    NO_HABIT, /* A network drives it. */
    PARKS,
    SLIDES, /* Across the field, after the ball. */
    BLOCKS, /* On the line from its goal to the ball. */
    MARKS,
    RAMS,
    SHOOTS
} habit;

/* Lengths are in cm, in the frame of the robot's own team. */
typedef struct plain_robot {
    habit does;
    double depth;  /* From its goal. */
    double offset; /* Of its station, to the side. */
    double width;  /* How far to each side it follows the ball. */
    double shade;  /* From so far away, a ball draws it only half as far. */
    double lead;   /* Cycles by which it looks ahead. */
    double range;  /* It rushes at a ball that is so near to its station. */
    bool spins;    /* At a slow ball that touches it. */
} plain_robot;

typedef struct defence {
    plain_robot robots[SS_TEAM_SIZE];
    double wary_x; /* Behind this, its attackers leave the ball to the others. */
} defence;

/* Each robot has a habit with the chance `share`. */
defence draw_defence(ss_random *random, double share);

/* Where a robot stands while it does not play the ball. */
ss_pose station_of(const plain_robot *self, const ss_world *world, int robot);

ss_wheels plain_wheels(const defence *self, const ss_view *view, int robot);

#endif
