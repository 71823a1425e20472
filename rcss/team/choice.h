/* A player's seeded choices, after the nearest-player design. */
#ifndef RCSS_TEAM_CHOICE_H
#define RCSS_TEAM_CHOICE_H

#include "mind.h"

/* Attributes are from 0 to 1. */
typedef struct character {
    ss_vec home;
    double keenness, tackling, shooting, passing, dribbling;
} character;

const character *character_of(int role);

/* Where to stand for a kick-off. */
ss_vec line_up_place(const mind *self);

/* Where and in how many cycles a player from a place can first reach the rolling ball. */
int intercept(const mind *self, ss_vec from, ss_vec *meeting);

choice choose_off_ball(mind *self);
choice choose_on_ball(mind *self);

static inline bool chance(ss_random *random, double odds_for, double odds_against)
{
    return ss_random_between(random, 0, odds_for + odds_against) < odds_for;
}

static inline bool in_own_area(ss_vec place, double margin)
{
    return place.x < -PENALTY_AREA_X - margin && fabs(place.y) < PENALTY_AREA_Y - margin;
}

/* After a catch the ball is in the goalie's hands, even where a team-mate cannot see that. */
static inline bool is_goalies_kick(const rcss_state *me)
{
    return me->mode == RCSS_FREE_KICK && is_ours(me) && in_own_area(me->ball_position, -2);
}

#endif
