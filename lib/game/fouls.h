/* What makes a goal and each foul, in one position. The referee and the planner both ask here. */
#ifndef SS_GAME_FOULS_H
#define SS_GAME_FOULS_H

#include "core/frame.h"
#include "core/restart.h"

/* A point with x measured towards the goal that `side` defends, and y from the centre line. */
static inline ss_vec towards_goal(ss_vec point, colour side)
{
    return ss_xy(side == BLUE ? point.x : -point.x, fabs(point.y));
}

static inline const ss_pose *robots_of(const frame *seen, colour side)
{
    return side == BLUE ? &seen->robots[SS_TEAM_SIZE] : seen->robots;
}

/* `at` is from towards_goal. */
static inline bool is_past_line(const rule_book *book, ss_vec at, double line)
{
    return book->borders_count ? at.x >= line : at.x > line && at.y < SS_GOAL_Y;
}

/* Whether the ball is in the goal that `side` defends. */
static inline bool ball_in_goal(const rule_book *book, ss_vec ball, colour side)
{
    return is_past_line(book, towards_goal(ball, side), book->goal_x);
}

/* Whether touching the keeper would be a charge. Both points have x towards its goal. A margin
 * widens the ball's area, and half of it the keeper's. */
static inline bool charges_are_called(const rule_book *book, ss_vec ball, ss_vec keeper,
                                      double margin)
{
    return in_end_area(book, book->watched, ball, margin) &&
           in_end_area(book, book->goal_area, keeper, margin / 2);
}

typedef enum strip {
    END_STRIP,
    SIDE_STRIP
} strip;

/* Whether a point is in that strip along the wall, in the ball's quarter of the field. */
static inline bool in_strip(const rule_book *book, strip which, ss_vec point, ss_vec ball,
                            double margin)
{
    double y = point.y * sign_of(ball.y);
    double width = book->wall_strip + margin;
    if (book->wall_strip == 0 || which == SIDE_STRIP)
        return book->wall_strip > 0 && y >= SS_FIELD_Y - width;
    return point.x * sign_of(ball.x) >= SS_FIELD_X - width && y >= SS_GOAL_Y - 2 * margin;
}

/* For how long the same set of robots has been somewhere. */
typedef struct stay {
    unsigned robots;
    int cycles;
} stay;

typedef struct crowding {
    stay goal_area, penalty_area;
} crowding;

/* The `latest` keeper while it is in the goal area, or else the highest-numbered robot there. */
int ss_find_keeper(const rule_book *book, const ss_pose robots[SS_TEAM_SIZE], colour end,
                   int latest);

/* These give the robot at fault, by its number within its team, or SS_NO_ROBOT. */

int ss_keeper_charger(const rule_book *book, const frame *seen, colour end, int keeper);

/* Of one side's robots, in the areas of `end`. It counts the cycle. */
int ss_crowder(const rule_book *book, int allowance, crowding *counts, const frame *seen,
               colour side, colour end);

typedef struct wall_play {
    int pushers[2]; /* By colour: the robot that backs up a team-mate on the ball. */
    bool deadlocked;
} wall_play;

wall_play ss_wall_play(const rule_book *book, const frame *seen);

#endif
