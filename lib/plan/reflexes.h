/* What a robot does without looking ahead. The same functions drive the robots in rollouts. */
#ifndef SS_PLAN_REFLEXES_H
#define SS_PLAN_REFLEXES_H

#include "plan/situation.h"

/* The present, or a cycle of an imagined future. */
typedef struct instant {
    const situation *now;
    const ss_ball *ball;
    int t;
    bool disturbed;               /* The ball has left its forecast. */
    const ss_robot *their_keeper; /* May be NULL. */
} instant;

ss_wheels ss_keeper_reflex(const instant *at, const ss_robot *keeper);

/* Makes for the ball from the side of our goal, but keeps out of fouls. */
ss_wheels ss_striker_reflex(const instant *at, int robot, const ss_robot *body);

ss_wheels ss_opponent_reflex(const instant *at, int robot, const ss_robot *body);

/* The short way out of one of our areas. */
ss_wheels ss_leave_area(const ss_physics *physics, const ss_robot *robot, double half_width);

#endif
