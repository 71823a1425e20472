/* The team that `basic` and `paper` share, so that they differ only in the shot.
 * Other teams are measured against them, so a test pins their play. */
#ifndef YARDSTICK_SQUAD_H
#define YARDSTICK_SQUAD_H

#include <simurosot/simurosot.h>

typedef struct shot_input {
    const ss_view *view;
    const ss_robot *robot;
    ss_vec ball; /* Predicted along a straight line. */
    ss_vec aim;
    int *phase; /* The shot's own memory; 0 when a robot becomes the attacker. */
} shot_input;

typedef ss_wheels shot_function(const shot_input *input);

void *squad_create(const ss_setup *setup);
void squad_step(void *context, shot_function *shoot, const ss_view *view,
                ss_wheels wheels[SS_TEAM_SIZE]);

/* The wheels, unless they lead into our goal area, where a field player gives away a penalty. */
ss_wheels keep_out_of_goal_area(const ss_view *view, const ss_robot *robot, ss_wheels wheels);

ss_wheels yardstick_keeper(const ss_view *view);

#endif
