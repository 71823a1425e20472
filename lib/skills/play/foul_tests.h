/* What the referees would call, judged with a margin. Rollouts and the foul guard share these. */
#ifndef SS_SKILLS_PLAY_FOUL_TESTS_H
#define SS_SKILLS_PLAY_FOUL_TESTS_H

#include "skills/play/situation.h"

#define TOUCHING_MATE 10.5
#define ON_THE_BALL 7.2
#define WALL_STRIP 8.5

/* Each referee looks for charges only while the ball is near the goal. */
static inline bool charges_keeper(const situation *now, ss_vec ball, ss_vec robot, ss_vec keeper)
{
    bool watched = now->view.rules == SS_RULES_V5
                       ? in_our_penalty_area(turned(ball), 2)
                       : ball.x > 28 && ball.x < SS_FIELD_X + 0.3 && fabs(ball.y) < 62;
    return watched && in_our_goal_area(turned(keeper), 1) &&
           squared_distance(robot, keeper) < square(now->tuning.keeper_room);
}

static inline bool in_same_wall_strip(ss_vec ball, ss_vec point)
{
    bool at_side = lesser(fabs(ball.y), fabs(point.y)) > SS_FIELD_Y - WALL_STRIP;
    bool at_end = lesser(fabs(ball.x), fabs(point.x)) > SS_FIELD_X - WALL_STRIP &&
                  lesser(fabs(ball.y), fabs(point.y)) > SS_GOAL_Y - 1;
    return at_side || at_end;
}

/* The Middle League calls a robot that touches a team-mate who is on the ball at a wall. */
static inline bool backs_up_at_wall(const situation *now, ss_vec ball, ss_vec robot, ss_vec mate)
{
    return now->view.rules == SS_RULES_MIDDLE &&
           squared_distance(mate, ball) < square(ON_THE_BALL) &&
           squared_distance(robot, mate) < square(TOUCHING_MATE) &&
           in_same_wall_strip(ball, robot) && in_same_wall_strip(ball, mate);
}

#endif
