/* What the networks see of eight states at once. */
#ifndef SS_NETWORK_OBSERVATION_H
#define SS_NETWORK_OBSERVATION_H

#include "network/state.h"

#define NO_STOP 500.0 /* The reach of a way that has no end. */

enum {
    INPUTS = 160, /* Of one robot. */
    LAST = SS_TEAM_SIZE - 1
};

/* In their order, each with a space after it. */
extern const char ss_input_names[];

typedef struct robot_traits {
    wide playing, keeper; /* 1 or 0. */
    wide liveliness;
    wide number; /* NOBODY for one that does not play. */
} robot_traits;

typedef struct game_traits {
    wide v5, kick, kick_cycles, delay, territory, stall;
    wide_vec stalled_at;
} game_traits;

typedef struct wide_states {
    wide_worlds worlds;
    robot_traits traits[SS_ROBOTS];
    game_traits game;
} wide_states;

void ss_put_state(wide_states *to, int lane, const play_state *from);
void ss_spread_state(wide_states *to, const play_state *from); /* To all lanes. */

typedef struct seen_robot {
    wide_vec at, velocity, axis;
    wide turn_rate;
    robot_traits is;
} seen_robot;

/* The states as one side sees them, mirrored so that it attacks to the right and the ball is in the
 * upper half. A robot's place in its team is by its distance from the ball, with the keeper last.
 */
typedef struct side_view {
    _Alignas(32) wide_vec signs; /* Of that mirroring. */
    wide_vec ball, velocity, roll;
    seen_robot teams[2][SS_TEAM_SIZE];
    game_traits game;
} side_view;

/* The directions from which actions are measured. */
typedef enum bearing {
    UP_THE_FIELD,
    AHEAD, /* With the face that is nearer to the ball. */
    TO_THE_BALL,
    BEHIND_THE_BALL,
    TO_GUARD,  /* To where a keeper, or else a defender, would stand. */
    TO_LURK,   /* To where a ball from the wing would pass their goal. */
    TO_SHADOW, /* Across the field, to stay level with the ball. */

    /* For these arc shots, the aim is noted in place of a direction. */
    NEAR_ARC, /* At the post on the ball's side... */
    FAR_ARC,  /* ...and at the other. */
    PASS_ARC, /* At where the next team-mate is going. */
    CROSS_ARC,
    WAYS
} bearing;

/* What one robot sees, in each lane. */
typedef struct observation {
    int16_t inputs[LANES][INPUTS];
    float ways[WAYS][2][LANES], reaches[WAYS][LANES];
    float place[2][LANES], speed[LANES];
    float meeting[2][LANES], ball_velocity[2][LANES];
    float signs[2][LANES];
    float robot[LANES]; /* Its number, or NOBODY. */
} observation;

typedef struct observer {
    void (*arrange)(side_view *to, const wide_states *from);
    void (*change_sides)(side_view *now);
    /* For the robot at that place in each lane. */
    void (*observe)(observation *to, const side_view *now, const float places[LANES]);
} observer;

extern const observer ss_base_observer, ss_avx2_observer;

/* The fastest that this processor can run. */
const observer *ss_observer(void);

#endif
