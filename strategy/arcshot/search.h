/* Choosing how to play the ball. The plan is kept from cycle to cycle and improved a little in
 * each, by a fixed number of rehearsals, so that no clock has a say. */
#ifndef ARCSHOT_SEARCH_H
#define ARCSHOT_SEARCH_H

#include "situation.h"

typedef struct search {
    ss_random random;
    ss_strike plan;
    double value;
    int robot;
    int cycle; /* The one for which the plan is current. */
} search;

/* Brings the plan up to date for `robot`. Its value is WORTHLESS if no rehearsal met the ball. */
void search_improve(search *self, const situation *now, int robot);

/* This cycle's wheels from the plan. */
ss_wheels search_play(search *self, const situation *now);

#endif
