/* What a diagnosis has a row for. docs/diagnose.md gives the rule behind each. */
#ifndef LAB_DIAGNOSIS_TOPICS_H
#define LAB_DIAGNOSIS_TOPICS_H

#include <simurosot/geometry.h>

typedef enum topic {
    /* The causes of a goal. Each goal has one. */
    FROM_PENALTY,
    FROM_FREE_BALL,
    FROM_GOAL_KICK,
    FROM_KICK_OFF,
    GOAL_AWARDED,
    KEEPER_PUSHED,
    KEEPER_AWAY,
    ALONG_THE_WALL,
    OWN_GOAL,
    REBOUND,
    CROSS,
    OFF_THE_WALL,
    OPEN_SHOT,
    /* Fouls. The first four are in the order of ss_reason. */
    FOUL_KEEPER_CHARGE,
    FOUL_DEFENDER_CROWDING,
    FOUL_ATTACKER_CROWDING,
    FOUL_WALL_PUSHING,
    FOUL_PLACEMENT,
    FOUL_BYSTANDER,
    /* Lost time. */
    STUCK,
    SPINNING,
    BLOCKING,
    BALL_HELD,
    SLOW_CYCLES,

    FORFEIT,
    TOPICS
} topic;

static inline bool is_goal_cause(topic which)
{
    return which <= OPEN_SHOT;
}

static inline bool is_lost_time(topic which)
{
    return which >= STUCK && which <= SLOW_CYCLES;
}

typedef struct topic_words {
    const char *name; /* In files and on the command line. */
    const char *label;
    const char *help;
} topic_words;

extern const topic_words topics[TOPICS];

/* Parts of the field, as a team sees them. */
typedef enum zone {
    OWN_GOAL_AREA,
    OWN_PENALTY_AREA,
    OWN_HALF,
    THEIR_HALF,
    THEIR_PENALTY_AREA,
    THEIR_GOAL_AREA,
    BY_A_WALL,
    IN_A_CORNER,
    ZONES
} zone;

extern const char *const zone_names[ZONES];

zone zone_of(ss_vec place);

#endif
