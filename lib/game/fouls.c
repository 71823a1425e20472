#include "game/fouls.h"

#include "physics/outline.h"

static bool is_in(const rule_book *book, end_area region, ss_pose robot, colour end)
{
    return in_end_area(book, region, towards_goal(robot.position, end), 0);
}

int ss_find_keeper(const rule_book *book, const ss_pose robots[SS_TEAM_SIZE], colour end,
                   int latest)
{
    if (book->keeper_is_robot_0)
        return 0;
    int keeper = SS_NO_ROBOT;
    for (int i = 0; i < SS_TEAM_SIZE && (keeper != latest || latest == SS_NO_ROBOT); i++)
        keeper = is_in(book, book->goal_area, robots[i], end) ? i : keeper;
    return keeper;
}

int ss_keeper_charger(const rule_book *book, const frame *seen, colour end, int keeper)
{
    const ss_pose *defenders = robots_of(seen, end);
    if (keeper == SS_NO_ROBOT ||
        !charges_are_called(book, towards_goal(seen->ball, end),
                            towards_goal(defenders[keeper].position, end), 0))
        return SS_NO_ROBOT;
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        if (ss_robots_touch(book, defenders[keeper], robots_of(seen, other_side(end))[i]))
            return i;
    return SS_NO_ROBOT;
}

static int prolong(stay *current, unsigned robots)
{
    *current = (stay){robots, robots == current->robots ? current->cycles + 1 : 1};
    return current->cycles;
}

/* The one that came last is the nearest to the area's edge. */
static int last_to_enter(const ss_pose *robots, int first, colour end, end_area region)
{
    int last = first;
    double least = HUGE_VAL;
    for (int i = first; i < SS_TEAM_SIZE; i++) {
        double depth = depth_in(region, towards_goal(robots[i].position, end), 0);
        if (depth >= 0 && depth < least) {
            least = depth;
            last = i;
        }
    }
    return last;
}

int ss_crowder(const rule_book *book, int allowance, crowding *counts, const frame *seen,
               colour side, colour end)
{
    const ss_pose *robots = robots_of(seen, side);
    int first = book->keeper_is_robot_0 && side == end;
    unsigned goal_set = 0;
    unsigned penalty_set = 0;
    int goal_excess = first - book->goal_area_limit;
    int penalty_excess = first - book->penalty_area_limit;
    for (int i = first; i < SS_TEAM_SIZE; i++) {
        if (!is_in(book, book->penalty_area, robots[i], end))
            continue;
        penalty_set |= 1U << i;
        penalty_excess++;
        if (is_in(book, book->goal_area, robots[i], end)) {
            goal_set |= 1U << i;
            goal_excess++;
        }
    }
    /* Time in the goal area adds up over visits; time in the penalty area does not. */
    if (penalty_excess != 0)
        counts->penalty_area = (stay){0};
    bool in_goal =
        goal_excess > 0 || (goal_excess == 0 && prolong(&counts->goal_area, goal_set) > allowance);
    if (!in_goal && penalty_excess <= 0 &&
        (penalty_excess < 0 || prolong(&counts->penalty_area, penalty_set) <= allowance))
        return SS_NO_ROBOT;
    *counts = (crowding){0};
    return last_to_enter(robots, first, end, in_goal ? book->goal_area : book->penalty_area);
}

/* Behind is towards the team's own goal, following the walls. */
static bool is_behind(strip which, ss_vec robot, ss_vec ball, colour side)
{
    ss_vec robot_at = towards_goal(robot, side);
    ss_vec ball_at = towards_goal(ball, side);
    if (which == SIDE_STRIP)
        return robot_at.x > ball_at.x;
    return ball_at.x > 0 ? robot_at.y < ball_at.y : robot_at.y > ball_at.y;
}

/* The first of a side that is on the ball and behind it, or else `otherwise`. */
static int robot_pushing(const rule_book *book, strip which, const frame *seen, colour side,
                         int otherwise, bool *on_ball)
{
    const ss_pose *robots = robots_of(seen, side);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        if (!in_strip(book, which, robots[i].position, seen->ball, 0) ||
            squared_distance(robots[i].position, seen->ball) >= square(book->on_the_ball))
            continue;
        *on_ball = true;
        if (is_behind(which, robots[i].position, seen->ball, side))
            return i;
    }
    return otherwise;
}

static int backer_of(const rule_book *book, strip which, const frame *seen, colour side, int robot)
{
    const ss_pose *robots = robots_of(seen, side);
    for (int mate = 0; mate < SS_TEAM_SIZE && robot != SS_NO_ROBOT; mate++)
        if (mate != robot && in_strip(book, which, robots[mate].position, seen->ball, 0) &&
            ss_robots_touch(book, robots[mate], robots[robot]))
            return mate;
    return SS_NO_ROBOT;
}

/* In a corner the ball is in two strips. Who pushes in the first still counts in the second.
 * The real referee goes from left to right. */
wall_play ss_wall_play(const rule_book *book, const frame *seen)
{
    wall_play found = {{SS_NO_ROBOT, SS_NO_ROBOT}};
    int pushing[2] = {SS_NO_ROBOT, SS_NO_ROBOT};
    for (int turn = 0; turn < 2; turn++) {
        strip which = (turn == 0) == (seen->ball.x < 0) ? END_STRIP : SIDE_STRIP;
        if (!in_strip(book, which, seen->ball, seen->ball, 0))
            continue;
        bool on_ball[2] = {false, false};
        for (colour side = YELLOW; side <= BLUE; side++) {
            pushing[side] = robot_pushing(book, which, seen, side, pushing[side], &on_ball[side]);
            if (found.pushers[YELLOW] == SS_NO_ROBOT && found.pushers[BLUE] == SS_NO_ROBOT)
                found.pushers[side] = backer_of(book, which, seen, side, pushing[side]);
        }
        found.deadlocked |= on_ball[YELLOW] && on_ball[BLUE];
    }
    return found;
}
