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

ss_wheels strike_ball(search *attack, const situation *now, int robot);

/* Where a defender, cover or poacher should be. */
ss_pose post_of(const situation *now, role job);

/* Go to a post without touching ball, team-mates or goal area. */
ss_wheels take_post(const situation *now, int robot, ss_pose post);

/* The wheels, unless they would crowd one of our areas or charge their keeper. */
ss_wheels avoid_fouls(const situation *now, int robot, role job, ss_wheels wheels);

#endif
