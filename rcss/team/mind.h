/* What one player of the team remembers. Players share nothing: each has only its own senses. */
#ifndef RCSS_TEAM_MIND_H
#define RCSS_TEAM_MIND_H

#include <string.h>

#include <simurosot/random.h>

#include "rcss/lib/parameters.h"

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

/* Brings the memory up to this cycle. */
void observe(mind *self);

/* The nearest known player of a team to a place, or NULL. */
const known_player *nearest_to(const mind *self, allegiance team, ss_vec place);

/* Its distance; 100 if there is none. */
double room_at(const mind *self, allegiance team, ss_vec place);

/* The direction in which to look next, given the body's. */
double where_to_look(const mind *self, double body_direction);

static inline bool is_ours(const rcss_state *me)
{
    return me->mode_side == me->side;
}

static inline bool in_mode(const rcss_state *me, const char *stem)
{
    return strncmp(me->mode_name, stem, strlen(stem)) == 0;
}

static inline bool is_restart(const rcss_state *me)
{
    return me->mode >= RCSS_KICK_OFF && me->mode <= RCSS_GOAL_KICK;
}

#endif
