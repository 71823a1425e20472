/* What one player of the team remembers, chooses and does. Players share nothing: each has only its
 * own senses. Its choices are seeded draws, after the nearest-player design. */
#ifndef RCSS_TEAM_MIND_H
#define RCSS_TEAM_MIND_H

#include <simurosot/random.h>

#include "rcss/lib/tracker.h"

enum {
    GOALIE = 1,
    MOST_KNOWN = 32,
    SECTORS = 12
};

typedef enum allegiance {
    MATE,
    OPPONENT
} allegiance;

typedef struct known_player {
    allegiance team; /* One who is too far to tell counts as an opponent. */
    ss_vec position;
    int number, age;
    bool goalie;
} known_player;

typedef enum action {
    WAIT,
    RUN,
    SUPPORT,
    RUN_AHEAD,
    CLOSE_IN,
    CHASE,
    TACKLE,
    SHOOT,
    PASS,
    DRIBBLE,
    CLEAR
} action;

typedef struct choice {
    action what;
    ss_vec target;     /* Of the player, or from SHOOT on of the ball. */
    double ball_speed; /* With which the ball should leave. */
} choice;

typedef enum verb {
    DO_NOTHING,
    DO_MOVE,
    DO_DASH,
    DO_TURN,
    DO_KICK,
    DO_CATCH,
    DO_TACKLE
} verb;

typedef struct order {
    verb what;
    double power, direction;
    ss_vec place;
    double neck; /* By how much to turn it. */
} order;

/* Attributes are from 0 to 1. */
typedef struct character {
    ss_vec home;
    double keenness, tackling, shooting, passing, dribbling;
} character;

typedef struct mind {
    const rcss_state *me;
    physics laws;
    ss_random random;
    int period; /* Cycles between choices: the difficulty. */
    int role;   /* Its place in the formation, from 1. In a full team, that is its number. */

    known_player others[MOST_KNOWN];
    int other_count;
    int sector_ages[SECTORS]; /* Since it last looked in each direction. */
    bool ball_lost;
    bool mate_touched_last; /* A goalie may not catch such a ball. */

    choice chosen;
    int cycles_to_choice;
    rcss_mode mode;
    int cycles_in_mode;
    int barred; /* Cycles for which the taker of a restart leaves the ball alone. */
    int catch_ban;
    bool holding; /* The goalie has caught the ball. */
    int catches_seen;
    int penalties; /* Of this team in a shoot-out, with the one under way. */
    bool setting_up;
} mind;

/* Observes, chooses if it is time to, and gives the commands. */
order play_cycle(mind *self);

/* Brings the memory up to this cycle. */
void observe(mind *self);

/* The nearest known player of a team to a place, or NULL. */
const known_player *nearest_to(const mind *self, allegiance team, ss_vec place);

/* Its distance; 100 if there is none. */
double room_at(const mind *self, allegiance team, ss_vec place);

/* The direction in which to look next, given the body's. */
double where_to_look(const mind *self, double body_direction);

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

static inline bool is_ours(const rcss_state *me)
{
    return me->mode_side == me->side;
}

static inline bool is_restart(const rcss_state *me)
{
    return me->mode >= RCSS_KICK_OFF && me->mode <= RCSS_GOAL_KICK;
}

/* After a catch the ball is in the goalie's hands, even where a team-mate cannot see that. */
static inline bool is_goalies_kick(const rcss_state *me)
{
    return me->mode == RCSS_FREE_KICK && is_ours(me) && in_own_area(me->ball_position, -2);
}

#endif
