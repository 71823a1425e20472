/* Simuro5v5's native structs, and its frame: centimetres, degrees, own goal on the right. */
#ifndef SS_ABI_V5_FIELD_H
#define SS_ABI_V5_FIELD_H

#include <stddef.h>

#include "abi/classic/units.h"
#include "abi/message.h"
#include "core/restart.h"

enum {
    V5_TEXT_SIZE = 128
};

enum {
    V5_JUDGE_RESULT,
    V5_MATCH_START,
    V5_MATCH_STOP,
    V5_FIRST_HALF,
    V5_SECOND_HALF,
    V5_OVERTIME,
    V5_SHOOT_OUT,
    V5_PENALTY_CONTEST,
    V5_BREAKTHROUGH_CONTEST
};

enum {
    V5_KICK_OFF,
    V5_GOAL_KICK,
    V5_PENALTY,
    V5_RIGHT_TOP,
    V5_RIGHT_BOTTOM,
    V5_LEFT_TOP,
    V5_LEFT_BOTTOM
};

enum {
    V5_SELF,
    V5_OPPONENT
};

typedef struct v5_robot {
    float x, y, rotation, left, right;
} v5_robot;

typedef struct v5_field {
    v5_robot robots[SS_ROBOTS]; /* Ours first. */
    float ball_x, ball_y;
    int32_t tick;
} v5_field;

typedef struct v5_team_info {
    uint16_t name[V5_TEXT_SIZE];
} v5_team_info;

typedef struct v5_judge_result {
    int32_t type, actor;
    uint16_t reason[V5_TEXT_SIZE];
} v5_judge_result;

_Static_assert(sizeof(v5_field) == 212 && offsetof(v5_field, ball_x) == 200, "host layout");
_Static_assert(sizeof(v5_judge_result) == 264, "host layout");

frame ss_v5_read_field(const v5_field *field);

/* Writes the ball and the first `count` robots, and leaves their wheels alone. */
void ss_v5_write_poses(v5_field *field, ss_vec ball, const ss_pose *robots, int count);

void ss_v5_write_wheels(v5_field *field, const ss_wheels wheels[SS_TEAM_SIZE]);

ss_formation ss_v5_read_formation(const v5_field *field);

v5_judge_result ss_v5_judge(const ss_restart *restart);
ss_restart ss_v5_read_judge(const v5_judge_result *result);

/* The request that a GetPlacement after this restart amounts to. */
ss_placement ss_v5_read_placement(ss_rules rules, ss_restart restart, const v5_field *field);

#endif
