/* The two referees. They judge reported poses, as the real ones do. See docs/rules.md. */
#ifndef SS_GAME_REFEREE_H
#define SS_GAME_REFEREE_H

#include "core/frame.h"
#include "core/restart.h"

typedef struct ruling {
    ss_reason call;
    colour against;     /* Who fouled or conceded. */
    ss_restart restart; /* As yellow sees it. */
    bool costs_goal;    /* A goal, or a team's every fourth wall push. */
    int robot;          /* The one that fouled, or SS_NO_ROBOT. */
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

static inline ruling make_ruling(ss_reason what, colour against, ss_restart_kind kind, colour taker,
                                 double y)
{
    return (ruling){what, against, make_restart(kind, taker == YELLOW, y), what == SS_GOAL,
                    SS_NO_ROBOT};
}

/* `robot` is the offender's number within its team. */
static inline ruling committed_by(ruling foul, int robot)
{
    foul.robot = (int)foul.against * SS_TEAM_SIZE + robot;
    return foul;
}

/* Of robots that crowd the areas at one end, the one that came last: the nearest to the edge of
 * the goal area if `goal_area` is set, and otherwise to that of the penalty area. */
static inline int last_to_enter(const ss_pose *robots, int first, colour end, bool goal_area)
{
    ss_vec corner = goal_area ? ss_xy(SS_GOAL_AREA_X, SS_GOAL_AREA_Y)
                              : ss_xy(SS_PENALTY_AREA_X, SS_PENALTY_AREA_Y);
    int last = first;
    double least = 1e9;
    for (int i = first; i < SS_TEAM_SIZE; i++) {
        ss_vec at = towards_goal(robots[i].position, end);
        double depth = lesser(at.x - corner.x, corner.y - at.y);
        if (depth >= 0 && depth < least) {
            least = depth;
            last = i;
        }
    }
    return last;
}

/* A free ball in the quarter where the ball is. */
static inline ruling free_ball_here(ss_reason what, ss_vec ball)
{
    colour half = ball.x > 0 ? BLUE : YELLOW;
    return make_ruling(what, half, SS_FREE_BALL, half, ball.y >= 0 ? 1 : -1);
}

#endif
