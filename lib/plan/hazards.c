#include "plan/hazards.h"

/* Between centres. The Middle League may call a touch at 11.6, when the bodies are well apart. */
#define SAFE_RANGE 13.0
#define CLOSE_RANGE 9.5

#define ON_THE_BALL 8.0
#define BALL_MARGIN 8.0
#define ROBOT_MARGIN 4.0
#define ALLOWED_STAY 0.4 /* The share of the hazard, where a short stay is no foul. */

/* From 0 at a margin outside the area to 1 at its edge. */
static double presence(end_area area, ss_vec at, double margin)
{
    return ss_clamp(1 + depth_in(area, at, 0) / margin, 0, 1);
}

static double closeness(ss_pose a, ss_pose b)
{
    double distance2 = squared_distance(a.position, b.position);
    return distance2 < square(SAFE_RANGE)
               ? lesser(1, (SAFE_RANGE - sqrt(distance2)) / (SAFE_RANGE - CLOSE_RANGE))
               : 0;
}

static void add_charges(const rule_book *book, const frame *seen, colour side, double cost,
                        double hazards[SS_TEAM_SIZE])
{
    colour end = other_side(side);
    for (int i = 0; i < (book->keeper_is_robot_0 ? 1 : SS_TEAM_SIZE); i++) {
        ss_pose keeper = robots_of(seen, end)[i];
        double stake =
            cost * presence(book->goal_area, towards_goal(keeper.position, end), ROBOT_MARGIN);
        for (int j = 0; j < SS_TEAM_SIZE && stake > 0; j++)
            hazards[j] += stake * closeness(keeper, robots_of(seen, side)[j]);
    }
}

/* The robot that is least far in takes the blame, if it would fill the area. */
static void add_crowding(const ss_pose robots[SS_TEAM_SIZE], colour end, end_area area, int limit,
                         double cost, double hazards[SS_TEAM_SIZE])
{
    int near = 0;
    int last = 0;
    double least = HUGE_VAL;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        double depth = depth_in(area, towards_goal(robots[i].position, end), 0);
        near += depth > -ROBOT_MARGIN;
        if (depth > -ROBOT_MARGIN && depth < least) {
            least = depth;
            last = i;
        }
    }
    if (near >= limit)
        hazards[last] += cost * lesser(1, 1 + least / ROBOT_MARGIN);
}

/* The Middle League forbids backing up a team-mate that has the ball at a wall. */
static void add_wall_pushing(const rule_book *book, const frame *seen, colour side,
                             double hazards[SS_TEAM_SIZE])
{
    const ss_pose *robots = robots_of(seen, side);
    for (strip which = END_STRIP; which <= SIDE_STRIP; which++) {
        if (!in_strip(book, which, seen->ball, seen->ball, 0))
            continue;
        for (int i = 0; i < SS_TEAM_SIZE; i++) {
            if (squared_distance(robots[i].position, seen->ball) > square(ON_THE_BALL))
                continue;
            for (int mate = 0; mate < SS_TEAM_SIZE; mate++)
                if (mate != i && in_strip(book, which, robots[mate].position, seen->ball, 1))
                    hazards[mate] += wall_pushing_cost(book) * closeness(robots[i], robots[mate]);
        }
    }
}

bool ss_find_hazards(const rule_book *book, const frame *seen, colour side, double charge_cost,
                     double hazards[SS_TEAM_SIZE])
{
    const ss_pose *robots = robots_of(seen, side);
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        hazards[i] = 0;
    for (colour end = YELLOW; end <= BLUE; end++) {
        double watched = end == side && book->watches_defenders_always
                             ? 1
                             : presence(book->watched, towards_goal(seen->ball, end), BALL_MARGIN);
        if (watched == 0)
            continue;
        double cost = watched * (end == side ? PENALTY_COST : FOUL_COST) *
                      (book->allowance > 0 ? ALLOWED_STAY : 1);
        add_crowding(robots, end, book->goal_area, book->goal_area_limit, cost, hazards);
        add_crowding(robots, end, book->penalty_area, book->penalty_area_limit, cost, hazards);
        if (end != side)
            add_charges(book, seen, side, watched * charge_cost, hazards);
    }
    add_wall_pushing(book, seen, side, hazards);
    double total = 0;
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        total += hazards[i];
    return total > 0;
}
