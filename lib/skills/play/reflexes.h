/* What a robot does without looking ahead. The same functions drive the robots in rollouts. */
#ifndef SS_SKILLS_PLAY_REFLEXES_H
#define SS_SKILLS_PLAY_REFLEXES_H

#include "skills/play/situation.h"

/* The present, or a cycle of an imagined future. */
typedef struct moment {
    const situation *now;
    const ss_ball *ball;
    int t;
    bool disturbed;               /* The ball has left its forecast. */
    const ss_robot *their_keeper; /* May be NULL. */
    bool sluggish; /* The other guess about the opponents: they are slower to change course. */
} moment;

ss_wheels keeper_reflex(const moment *at, const ss_robot *keeper);

/* Makes for the ball from the side of our goal, but keeps out of fouls. */
ss_wheels striker_reflex(const moment *at, int robot, const ss_robot *body);

ss_wheels opponent_reflex(const moment *at, int robot, const ss_robot *body);

/* The short way out of one of our areas. */
ss_wheels leave_area(const ss_physics *physics, const ss_robot *robot, double half_width);

#endif
