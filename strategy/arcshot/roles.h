/* What each robot does. A role turns the situation into wheel speeds, through the skills. */
#ifndef ARCSHOT_ROLES_H
#define ARCSHOT_ROLES_H

#include "search.h"

typedef enum role {
    STILL,
    GOALKEEPER,
    STRIKER,
    DEFENDER,
    COVER,
    POACHER,
    ROLES
} role;

ss_wheels keep_goal(search *clearance, const situation *now);

/* What the keeper does without looking ahead, in a world that may be an imagined one. */
ss_wheels keeper_reflex(const situation *now, const ss_world *world);

ss_wheels strike_ball(search *attack, const situation *now, int robot);

/* Where a defender, cover or poacher should be. */
ss_pose post_of(const situation *now, role job);

/* Go to a post without touching ball, team-mates or goal area. */
ss_wheels take_post(const situation *now, int robot, ss_pose post);

/* The short way out of one of our areas. */
ss_wheels leave_area(const ss_physics *physics, const ss_robot *robot, double half_width);

/* The wheels, unless they would crowd one of our areas or charge their keeper. */
ss_wheels avoid_fouls(const situation *now, int robot, role job, ss_wheels wheels);

#endif
