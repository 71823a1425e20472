/* Turns a player's messages into what it knows. */
#ifndef SS_RCSS_TRACKER_H
#define SS_RCSS_TRACKER_H

#include "protocol.h"

/* A server of today sends under 800. Any beyond the limit are not kept. */
enum {
    MOST_PARAMETERS = 4096,
    ANY_TYPE = -1
};

/* The constants that prediction needs in every cycle, for the own type. */
typedef struct physics {
    double ball_decay, ball_size, ball_speed_max;
    double player_decay, player_size, inertia_moment;
    double kickable_margin, kick_power_rate;
    double seconds_per_cycle;
} physics;

/* This cycle's body command. Its effect is reckoned with if the server's counters confirm it. */
typedef struct intent {
    const char *command; /* Its format, or NULL. */
    double first, second;
} intent;

typedef struct tracker {
    rcss_state state;
    rcss_body body;
    char team[LONGEST_TEAM_NAME + 1], mode_name[48];
    struct parameter {
        char name[52];
        int type;
        double value;
    } parameters[MOST_PARAMETERS];
    int parameter_count, own_type;
    physics laws;
    intent intended;
    int bodies_asked_for;
    long cycles;
} tracker;

void rcss_tracker_start(tracker *world, const char *team, int number);

/* Whether the message began a cycle. A see must stay in place until the next one is given. */
bool rcss_tracker_update(tracker *world, const rcss_message *message);

double rcss_tracker_parameter(const tracker *world, const char *name, double fallback);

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
