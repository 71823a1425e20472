/* Strikes worth rehearsing. */
#ifndef ARCSHOT_IDEAS_H
#define ARCSHOT_IDEAS_H

#include "situation.h"

/* The arc shot at the widest opening of their goal. */
ss_strike plain_shot(const situation *now, int robot);

/* A shot, bank shot, pass, dribble, spin kick or run along the wall, drawn at random. */
ss_strike fresh_idea(const situation *now, int robot, ss_random *random);

ss_strike variation_of(const situation *now, ss_strike plan, ss_random *random);

/* Turns a plan by the angle at which its rehearsal missed a corner of the goal. False if the
 * rehearsal was nothing like a shot. */
bool aim_at_corner(ss_strike *plan, const ss_rehearsal *result, ss_random *random);

#endif
