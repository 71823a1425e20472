/* What the referees would call, judged with a margin. Rollouts and the foul guard share these. */
#ifndef SS_SKILLS_PLAY_FOUL_TESTS_H
#define SS_SKILLS_PLAY_FOUL_TESTS_H

#include "skills/play/situation.h"

#define TOUCHING_MATE 10.5
#define ON_THE_BALL 7.2
#define WALL_STRIP 8.5
#define AREA_MARGIN 2.0 /* For a robot on the move; half of it will do for one that stands. */
#define WATCHED_X 30.0  /* The Middle League's part of the field for calling charges. */
#define WATCHED_Y 60.0

/* Each referee looks for charges only while the ball is near the goal. */
static inline bool charges_are_called(const situation *now, ss_vec ball, ss_vec keeper)
{
    bool watched = now->view.rules == SS_RULES_V5
                       ? in_our_penalty_area(turned(ball), AREA_MARGIN)
                       : ball.x > WATCHED_X - AREA_MARGIN && ball.x <= SS_FIELD_X &&
                             fabs(ball.y) < WATCHED_Y + AREA_MARGIN;
    return watched && in_our_goal_area(turned(keeper), AREA_MARGIN / 2);
}

/* The distance between centres at which a robot that faced the point would be as near to it. */
static inline double face_on_distance(const ss_robot *body, ss_vec point)
{
    ss_vec axis = direction_of_wrapped(body->heading);
    ss_vec way = ss_sub(point, body->position);
    return SS_ROBOT_SIDE / 2 +
           ss_length(ss_xy(greater(0, fabs(ss_dot(way, axis)) - SS_ROBOT_SIDE / 2),
                           greater(0, fabs(ss_cross(way, axis)) - SS_ROBOT_SIDE / 2)));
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
