/* How a robot gets to its post. */
#include <simurosot/drive.h>

#include "plan/memory.h"

#define ROBOT_CLEARANCE 12.5
#define BALL_CLEARANCE 11.0
#define OBSTACLE_RANGE 45.0
#define STUCK_DISTANCE 3.0

enum {
    OBSTACLE_FORESIGHT = 3, /* About the time to reach one. The ball is given a cycle more. */
    STUCK_CYCLES = 14,
    ESCAPE_CYCLES = 7
};

/* From the corner, the way to a post leads round the area that this robot may not enter. */
static ss_vec round_our_areas(ss_vec from, ss_vec target)
{
    double edge = target.x < -SS_PENALTY_AREA_X ? BODY_REACH - SS_GOAL_AREA_X
                                                : BODY_REACH - SS_PENALTY_AREA_X;
    bool in_the_way =
        from.x < edge && fabs(from.y) > SS_GOAL_AREA_Y && fabs(target.y - from.y) > SS_ROBOT_SIDE;
    return in_the_way ? ss_xy(edge + SS_ROBOT_SIDE, from.y) : target;
}

/* Only the nearest obstacle counts; the next one's turn comes later. */
static ss_vec round_obstacles(const situation *now, int robot, ss_vec target)
{
    ss_vec from = robot_of(now, robot)->position;
    ss_vec way = target;
    double nearest = OBSTACLE_RANGE;
    for (int i = 0; i <= SS_ROBOTS; i++) {
        bool is_ball = i == SS_ROBOTS;
        if (i == robot || (is_ball ? now->ball.x > greater(from.x, target.x) : !plays(now, i)))
            continue;
        ss_vec obstacle = is_ball ? now->forecast.path[OBSTACLE_FORESIGHT + 1]
                                  : drifted(robot_of(now, i), OBSTACLE_FORESIGHT);
        double distance = ss_distance(from, obstacle);
        if (distance >= nearest)
            continue;
        ss_vec round =
            ss_steer_round(from, target, obstacle, is_ball ? BALL_CLEARANCE : ROBOT_CLEARANCE);
        if (round.x != target.x || round.y != target.y) {
            nearest = distance;
            way = round;
        }
    }
    return way;
}

/* A robot that pushes hard and gets nowhere spins itself free, in the direction that would send
 * a ball beside it up the field. */
static ss_wheels unstick(headway *trying, const situation *now, ss_vec at, ss_wheels wheels)
{
    bool escaping = trying->cycles >= STUCK_CYCLES;
    bool at_ease = fabs(wheels.left + wheels.right) < SS_WHEEL_MAX ||
                   ss_distance(at, trying->since) > STUCK_DISTANCE;
    if (trying->cycles >= STUCK_CYCLES + ESCAPE_CYCLES || now->view.restart_age == 0 ||
        (!escaping && at_ease))
        *trying = (headway){at, 0};
    if (++trying->cycles <= STUCK_CYCLES)
        return wheels;
    double spin = SS_WHEEL_MAX * sign_of(at.y - now->ball.y);
    return (ss_wheels){-spin, spin};
}

ss_wheels ss_go_to_post(ss_skills *skills, const ss_view *view, int robot, ss_pose post)
{
    const situation *now = ss_survey(skills, view);
    if (!is_ours(robot) || !ss_on_field(post.position))
        return (ss_wheels){0, 0};
    const ss_robot *body = robot_of(now, robot);
    ss_vec way = round_obstacles(now, robot, round_our_areas(body->position, post.position));
    bool direct = way.x == post.position.x && way.y == post.position.y;
    ss_wheels wheels =
        direct ? ss_stand_at(now->physics, body, post) : ss_drive_to(now->physics, body, way);
    return unstick(&skills->headways[robot], now, body->position, wheels);
}

ss_wheels ss_support(ss_skills *skills, const ss_view *view, int robot, ss_pose post)
{
    const situation *now = ss_survey(skills, view);
    /* Without the doubling, a robot at the limit would change its mind in every cycle. */
    if (is_ours(robot) &&
        now->arrivals[robot] < now->tuning.help_within * (1 + has(skills->asked_before, robot)))
        return ss_play_ball(skills, view, robot);
    return ss_go_to_post(skills, view, robot, post);
}
