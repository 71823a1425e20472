#include "plan/wedge.h"

#include <simurosot/drive.h>

#include "core/frame.h"
#include "physics/outline.h"
#include "physics/step.h"
#include "plan/foul_margins.h"

#define BALL_AT_WALL 6.0 /* From the wall to its centre. */
#define ROBOT_AT_WALL 12.0
#define CONTEST_RANGE 12.0
#define LEAST_BEHIND 2.5
#define CORNER_X (SS_FIELD_X - 18) /* In a corner the wall turns, and the search does better. */
#define CORNER_Y (SS_FIELD_Y - 10)
#define PAST_THE_POST (SS_GOAL_Y - 5)
#define LESS_LEAN 0.4 /* The share of the lean that each further try gives up. */

enum {
    LEANS = 3,
    BRAKING_CYCLES = 5
};

typedef struct wall {
    ss_vec along;   /* The way to their goal. */
    ss_vec outward; /* Into the wall. */
    double offset;  /* From the centre spot. */
} wall;

static bool find_wall(ss_vec ball, wall *found)
{
    double side = sign_of(ball.y);
    bool at_their_end =
        ball.x > CORNER_X && fabs(ball.y) < CORNER_Y && fabs(ball.y) > PAST_THE_POST;
    *found = at_their_end ? (wall){{0, -side}, {1, 0}, SS_FIELD_X}
                          : (wall){{1, 0}, {0, side}, SS_FIELD_Y};
    return (at_their_end || fabs(ball.x) < CORNER_X) &&
           found->offset - ss_dot(ball, found->outward) < BALL_AT_WALL;
}

static bool is_contested(const situation *now, int robot, const wall *at)
{
    ss_vec own = robot_of(now, robot)->position;
    if (ss_distance(own, now->ball) > CONTEST_RANGE ||
        ss_dot(ss_sub(now->ball, own), at->along) < LEAST_BEHIND ||
        at->offset - ss_dot(own, at->outward) > ROBOT_AT_WALL)
        return false;
    for (int i = SS_TEAM_SIZE; i < SS_ROBOTS; i++) {
        ss_vec beyond = ss_sub(robot_of(now, i)->position, now->ball);
        if (ss_length(beyond) < CONTEST_RANGE && ss_dot(beyond, at->along) > 0)
            return true;
    }
    return false;
}

/* Whether a robot that obeys one command and then brakes is called. With the ball between the two
 * there is little room, so this uses the full physics and the referee's own test. */
static bool would_charge(const situation *now, int robot, ss_wheels command, bool resisted)
{
    ss_robot bodies[] = {*robot_of(now, robot), *robot_of(now, now->their_keeper)};
    const ss_robot *keeper = &bodies[1];
    ss_ball ball = now->view.world.ball;
    for (int t = 0; t <= BRAKING_CYCLES; t++) {
        ss_vec at_ball = ss_sub(ball.position, keeper->position);
        ss_wheels wheels[] = {t == 0 ? command : (ss_wheels){0, 0},
                              resisted
                                  ? ss_drive_along(now->physics, keeper, at_ball, SS_FULL_SPEED)
                                  : (ss_wheels){0, 0}};
        ss_step_bodies(now->physics, &ball, bodies, wheels, COUNT_OF(bodies));
        if (is_in_a_goal(&ball))
            return false;
        ss_pose nearer = {ss_along(keeper->position,
                                   ss_unit(ss_sub(bodies[0].position, keeper->position)),
                                   now->tuning.wedge_room),
                          keeper->heading};
        if (charges_are_called(now->book, ball.position, keeper->position, AREA_MARGIN) &&
            ss_robots_touch(now->book, pose_of(&bodies[0]), nearer))
            return true;
    }
    return false;
}

/* Many pushes end at their keeper, so a team that leads does better to avoid them. */
static bool is_worth_the_risk(const situation *now)
{
    const int *goals = now->view.score.goals;
    return now->tuning.wedge > 0 &&
           (!now->view.score_known || goals[0] - goals[1] < now->tuning.wedge_lead);
}

bool ss_wedge_ball(const situation *now, int robot, ss_wheels *wheels)
{
    wall at;
    if (!is_worth_the_risk(now) || !find_wall(now->ball, &at) || !is_contested(now, robot, &at))
        return false;
    bool near_keeper =
        now->their_keeper != NOBODY &&
        ss_distance(now->ball, robot_of(now, now->their_keeper)->position) < SS_PENALTY_AREA_Y;
    for (int i = 0; i < LEANS; i++) {
        ss_vec way = ss_along(at.along, at.outward, now->tuning.wedge * (1 - i * LESS_LEAN));
        *wheels = ss_drive_along(now->physics, robot_of(now, robot), way, SS_FULL_SPEED);
        if (!near_keeper ||
            !(would_charge(now, robot, *wheels, false) || would_charge(now, robot, *wheels, true)))
            return true;
    }
    return false;
}
