/* All of a team but its shot: a keeper, an attacker, and three robots in support.
 * `basic` and `paper` share it, so that they differ only in the shot. */
#ifndef YARDSTICK_SQUAD_H
#define YARDSTICK_SQUAD_H

#include <simurosot/simurosot.h>

SS_BEGIN_DECLS

#define SQUAD_HORIZON 25.0

typedef struct squad {
    ss_shot shot; /* Its phase becomes 0 when another robot becomes the attacker. */
    int attacker;
} squad;

typedef ss_wheels shot_function(ss_shot *shot, const ss_view *view, const ss_robot *robot);

void *squad_create(const ss_setup *setup);
void squad_step(squad *self, shot_function *shoot, const ss_view *view,
                ss_wheels wheels[SS_TEAM_SIZE]);

/* The wheels, unless they lead into our goal area, where a field player gives away a penalty. */
ss_wheels keep_out_of_goal_area(const ss_view *view, const ss_robot *robot, ss_wheels wheels);

ss_wheels yardstick_keeper(const ss_view *view);

SS_END_DECLS

#endif
