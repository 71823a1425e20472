/* The referee's tests with a margin. Rollouts and the foul guard share these. */
#ifndef SS_PLAN_FOUL_MARGINS_H
#define SS_PLAN_FOUL_MARGINS_H

#include "game/fouls.h"
#include "plan/situation.h"

#define TOUCHING_MATE 10.5
#define WALL_MARGIN 0.5
#define BALL_MARGIN 0.51
#define AREA_MARGIN 2.0 /* For a robot on the move; half of it will do for one that stands. */

/* The distance between centres at which a robot that faced the point would be as near to it. */
static inline double face_on_distance(const ss_robot *body, ss_vec point)
{
    ss_vec axis = direction_of_wrapped(body->heading);
    ss_vec way = ss_sub(point, body->position);
    return SS_ROBOT_SIDE / 2 +
           ss_length(ss_xy(greater(0, fabs(ss_dot(way, axis)) - SS_ROBOT_SIDE / 2),
                           greater(0, fabs(ss_cross(way, axis)) - SS_ROBOT_SIDE / 2)));
}

/* A robot near a team-mate who is on the ball at a wall. */
static inline bool backs_up_at_wall(const situation *now, ss_vec ball, ss_vec robot, ss_vec mate)
{
    if (squared_distance(mate, ball) >= square(now->book->on_the_ball + BALL_MARGIN) ||
        squared_distance(robot, mate) >= square(TOUCHING_MATE))
        return false;
    bool in_one[2] = {false, false};
    for (strip which = END_STRIP; which <= SIDE_STRIP; which++)
        for (int i = 0; i < 2 && in_strip(now->book, which, ball, ball, WALL_MARGIN); i++)
            in_one[i] |= in_strip(now->book, which, i ? mate : robot, ball, WALL_MARGIN);
    return in_one[0] && in_one[1];
}

#endif
