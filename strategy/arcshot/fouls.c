#include "roles.h"

static bool charges_keeper(const situation *now, ss_vec from, ss_vec to)
{
    if (now->their_keeper == NOBODY || now->forecast.path[3].x > SS_FIELD_X + SS_BALL_RADIUS)
        return false;
    ss_vec keeper = drifted(&now->robots[now->their_keeper], 2);
    return ss_distance(to, keeper) < now->tuning->keeper_room &&
           ss_distance(to, keeper) < ss_distance(from, keeper) - 0.5;
}

/* Whether this robot would be the third field player to enter. */
static bool penalty_area_is_full(const situation *now, int robot)
{
    int inside = 0;
    for (int i = 1; i < SS_TEAM_SIZE; i++)
        inside +=
            i != robot && now->present[i] && in_our_penalty_area(drifted(&now->robots[i], 2), 1);
    return inside >= 2 && !in_our_penalty_area(now->robots[robot].position, 0);
}

static bool shoves_mate_in(const situation *now, int robot, ss_vec to)
{
    ss_vec from = now->robots[robot].position;
    for (int i = 1; i < SS_TEAM_SIZE; i++) {
        ss_vec mate = now->robots[i].position;
        ss_vec push = ss_sub(mate, to);
        if (i != robot && ss_length(push) < 11 && ss_dot(ss_sub(to, from), push) > 0 &&
            in_our_goal_area(ss_along(mate, ss_unit(push), 8), 0))
            return true;
    }
    return false;
}

ss_wheels leave_area(const ss_physics *physics, const ss_robot *robot, double half_width)
{
    bool by_the_side = fabs(robot->position.y) > 0.83 * half_width;
    return ss_drive_along(physics, robot,
                          ss_xy(1, by_the_side ? 1.5 * side_of(robot->position.y) : 0),
                          SS_FULL_SPEED);
}

ss_wheels avoid_fouls(const situation *now, int robot, role job, ss_wheels wheels)
{
    const ss_robot *body = &now->robots[robot];
    bool may_enter = (job == STRIKER || job == DEFENDER) && !penalty_area_is_full(now, robot);
    if (in_our_goal_area(body->position, 1) ||
        (!may_enter && in_our_penalty_area(body->position, 1)))
        return leave_area(now->physics, body, may_enter ? SS_GOAL_AREA_Y : SS_PENALTY_AREA_Y);
    ss_robot next = *body;
    ss_robot_step(now->physics, &next, wheels);
    ss_vec stop = ss_along(next.position, next.velocity, 1.2);
    bool fouls = in_our_goal_area(stop, 2) || (!may_enter && in_our_penalty_area(stop, 2));
    bool closing = stop.x < body->position.x - 0.05 || fabs(stop.y) < fabs(body->position.y) - 0.3;
    return (fouls && closing) || shoves_mate_in(now, robot, stop) ||
                   charges_keeper(now, body->position, stop)
               ? (ss_wheels){0, 0}
               : wheels;
}
