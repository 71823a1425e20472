/* What the opponents have been seen to do in this match. */
#ifndef SS_PLAN_HABITS_H
#define SS_PLAN_HABITS_H

#include <simurosot/physics.h>

/* Where a keeper wants to be on its line. */
typedef enum keeping_style {
    MEETS_THE_SHOT,   /* Where the ball will cross. */
    FOLLOWS_THE_BALL, /* Level with the ball. */
    STANDS_STILL,
    KEEPING_STYLES
} keeping_style;

typedef struct habits {
    double
        misses[KEEPING_STYLES]; /* How far their keeper has been from each style's place, in cm. */
    keeping_style style;
    double
        keenness; /* How fast their nearest robot runs at the ball, as a share of a keen team's. */
} habits;

habits ss_usual_habits(void);

/* The y that a keeper on the right-hand line makes for. */
double ss_keepers_aim(keeping_style style, const ss_ball *ball, ss_vec keeper);

void ss_watch_keeper(habits *self, const ss_ball *ball, const ss_robot *keeper);
void ss_watch_chaser(habits *self, ss_vec meeting, const ss_robot *chaser);

/* The share of a perfect keeper's run towards a shot that theirs makes. */
double ss_keepers_reach(const habits *self);

#endif
