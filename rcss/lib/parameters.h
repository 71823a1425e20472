/* The settings that a server has told one player. */
#ifndef SS_RCSS_PARAMETERS_H
#define SS_RCSS_PARAMETERS_H

#include "protocol.h"

/* A server of today sends under 800. Any beyond the limit are not kept. */
enum {
    MOST_PARAMETERS = 4096,
    ANY_TYPE = -1
};

typedef struct parameters {
    struct parameter {
        char name[52];
        int type;
        double value;
    } rows[MOST_PARAMETERS];
    int count;
    int own_type;
} parameters;

/* The constants that prediction needs in every cycle, for the own type. */
typedef struct physics {
    double ball_decay, ball_size, ball_speed_max;
    double player_decay, player_size, inertia_moment;
    double kickable_margin, kick_power_rate;
    double seconds_per_cycle;
} physics;

void rcss_parameters_add(parameters *known, const rcss_message *message);

double rcss_parameters_find(const parameters *known, const char *name, double fallback);

/* What is not known has the server's default. */
physics rcss_parameters_physics(const parameters *known);

/* The ball's gain in speed for each unit of a kick's power. The direction is from the body. */
static inline double kick_rate(const physics *laws, double distance, double direction)
{
    double gap = distance - laws->player_size - laws->ball_size;
    return laws->kick_power_rate *
           (1 - 0.25 * fabs(direction) / 180 - 0.25 * gap / laws->kickable_margin);
}

/* What a turn's moment is divided by, for a player who is moving. */
static inline double turn_slowing(const physics *laws, ss_vec velocity)
{
    return 1 + laws->inertia_moment * ss_length(velocity);
}

static inline double kick_reach(const physics *laws)
{
    return laws->player_size + laws->ball_size + laws->kickable_margin;
}

#endif
