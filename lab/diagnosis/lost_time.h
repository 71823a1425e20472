/* Noticing that a robot or the ball gets nowhere. */
#ifndef LAB_DIAGNOSIS_LOST_TIME_H
#define LAB_DIAGNOSIS_LOST_TIME_H

#include "diagnosis/topics.h"
#include "recordings/record.h"

/* A robot's time near one spot. */
typedef struct lingering {
    ss_vec spot;
    int cycles;
    int idle_cycles; /* The latest of them, in which it did not try. */
    double effort;   /* Its forward commands or its turns, added up with their signs. */
} lingering;

typedef struct motion_watch {
    lingering pushing, turning;
} motion_watch;

typedef struct time_loss {
    topic cause; /* TOPICS if there is none. */
    int cycles;  /* For which it has lasted. */
} time_loss;

/* Call once a cycle for each robot. `rate` is the cycles in a second. */
time_loss follow_motion(motion_watch *watch, const record *cycle, int robot, bool has_wheels,
                        int rate);

/* Call once a cycle. */
time_loss follow_ball(lingering *stay, const record *cycle, int rate);

#endif
