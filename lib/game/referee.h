/* The two referees. They judge reported poses, as the real ones do. See docs/rules.md. */
#ifndef SS_GAME_REFEREE_H
#define SS_GAME_REFEREE_H

#include "core/frame.h"
#include "core/restart.h"

typedef enum call {
    PLAY_ON,
    CALL_GOAL,
    CALL_KEEPER_CHARGE,
    CALL_DEFENDER_CROWDING,
    CALL_ATTACKER_CROWDING,
    CALL_WALL_PUSHING,
    CALL_WALL_DEADLOCK,
    CALL_STALEMATE,
    CALLS
} call;

typedef struct ruling {
    call call;
    colour against;     /* Who fouled or conceded. */
    ss_restart restart; /* As yellow sees it. */
    bool costs_goal;    /* A goal, or a team's every fourth wall push. */
} ruling;

/* For how long the same set of robots has been somewhere. */
typedef struct stay {
    unsigned robots;
    int cycles;
} stay;

typedef struct crowding {
    stay goal_area, penalty_area;
} crowding;

enum {
    V5_STALEMATE_CYCLES = 660,
    MIDDLE_ALLOWANCE = 20
};

typedef struct referee {
    ss_rules rules;
    int allowance; /* Cycles for which the Middle League lets an area be full. */

    crowding defenders[2], attackers[2]; /* By the colour of the goal. */
    int wall_pushes[2];
    int deadlock_cycles, slow_cycles;
    ss_vec last_ball;

    int keepers[2];
    ss_vec history[V5_STALEMATE_CYCLES];
    long history_count;
    long last_far; /* A position that was far from the ball; it usually still is. */
} referee;

extern const char *const call_names[CALLS];

void referee_init(referee *self, ss_rules rules);

/* Call once a cycle of play. */
ruling referee_judge(referee *self, const frame *seen);

/* Call with the poses after every restart. */
void referee_restarted(referee *self, const frame *placed);

/* Whether the ball is in the goal that `side` defends. */
bool ball_in_goal(ss_rules rules, ss_vec ball, colour side);

/* Shared by the two rule books. */

ruling judge_middle(referee *self, const frame *seen);
ruling judge_v5(referee *self, const frame *seen);

/* A point with x measured towards the goal that `side` defends, and y from the centre line. */
static inline ss_vec towards_goal(ss_vec point, colour side)
{
    return ss_xy(side == BLUE ? point.x : -point.x, fabs(point.y));
}

static inline const ss_pose *robots_of(const frame *seen, colour side)
{
    return side == BLUE ? &seen->robots[SS_TEAM_SIZE] : seen->robots;
}

static inline colour other_side(colour side)
{
    return side == BLUE ? YELLOW : BLUE;
}

static inline ruling make_ruling(call what, colour against, ss_restart_kind kind, colour taker,
                                 double y)
{
    return (ruling){what, against, make_restart(kind, taker == YELLOW, y), what == CALL_GOAL};
}

/* A free ball in the quarter where the ball is. */
static inline ruling free_ball_here(call what, ss_vec ball)
{
    colour half = ball.x > 0 ? BLUE : YELLOW;
    return make_ruling(what, half, SS_FREE_BALL, half, ball.y >= 0 ? 1 : -1);
}

#endif
