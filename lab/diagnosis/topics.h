/* What a diagnosis has a row for, and how it is found. docs/diagnose.md gives the rule behind each.
 */
#ifndef LAB_DIAGNOSIS_TOPICS_H
#define LAB_DIAGNOSIS_TOPICS_H

#include "recordings/record.h"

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

/* The cycles up to a goal, in the frame of the side that conceded it, with no restart in them. */
typedef struct build_up {
    const frame *frames;
    int count;
    int keeper;
    ss_rules rules;
} build_up;

typedef struct goal_story {
    topic cause;
    int shot;  /* The index of the frame in which the ball was sent on its way in. */
    int robot; /* The defender that it concerns. */
} goal_story;

/* Why a goal was conceded in open play, judged from poses alone. */
goal_story explain_goal(const build_up *play);

/* A robot's time near one spot. */
typedef struct lingering {
    ss_vec spot;
    int cycles;
    int idle_cycles; /* The latest of them, in which it did not try. */
    double effort;   /* Its forward commands or its turns, added up with their signs. */
} lingering;

typedef struct motion_watch {
    lingering pushing, turning;
} motion_watch;

typedef struct time_loss {
    topic cause; /* TOPICS if there is none. */
    int cycles;  /* For which it has lasted. */
} time_loss;

/* Call once a cycle for each robot. `rate` is the cycles in a second. */
time_loss follow_motion(motion_watch *watch, const record *cycle, int robot, bool has_wheels,
                        int rate);

/* Call once a cycle. */
time_loss follow_ball(lingering *stay, const record *cycle, int rate);

#endif
