/* The Middle League's fouls. Areas include their borders. */
#include "game/referee.h"
#include "physics/outline.h"

#define ON_THE_BALL 6.69

enum {
    DEADLOCK_CYCLES = 50,
    SLOW_CYCLES = 100,
    PUSHES_PER_GOAL = 4
};

static const ruling play_on;

static bool in_area(ss_vec at, double from_x, double half_width)
{
    if (at.x > SS_FIELD_X)
        return at.x <= 125 && at.y <= SS_GOAL_Y;
    return at.x >= from_x && at.y <= half_width;
}

static bool in_front_of_goal(ss_vec at)
{
    return at.x >= SS_GOAL_AREA_X && at.y <= SS_GOAL_AREA_Y;
}

static int keeper_charger(const frame *seen, colour end)
{
    ss_pose keeper = robots_of(seen, end)[0];
    if (!in_front_of_goal(towards_goal(keeper.position, end)))
        return SS_NO_ROBOT;
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        if (robots_touch(SS_RULES_MIDDLE, keeper, robots_of(seen, other_side(end))[i]))
            return i;
    return SS_NO_ROBOT;
}

static int prolong(stay *current, unsigned robots)
{
    *current = (stay){robots, robots == current->robots ? current->cycles + 1 : 1};
    return current->cycles;
}

/* Defenders leave out robot 0, and so fill an area with one robot fewer than attackers do. Gives
 * the robot at fault, or SS_NO_ROBOT. */
static int crowder(const referee *self, crowding *counts, const ss_pose *robots, int first,
                   colour end)
{
    unsigned goal_set = 0;
    unsigned penalty_set = 0;
    int in_goal_area = first;
    int in_penalty_area = first;
    for (int i = first; i < SS_TEAM_SIZE; i++) {
        ss_vec at = towards_goal(robots[i].position, end);
        if (!in_area(at, SS_PENALTY_AREA_X, SS_PENALTY_AREA_Y))
            continue;
        penalty_set |= 1U << i;
        in_penalty_area++;
        if (in_area(at, SS_GOAL_AREA_X, SS_GOAL_AREA_Y)) {
            goal_set |= 1U << i;
            in_goal_area++;
        }
    }
    /* Time in the goal area adds up over visits; time in the penalty area does not. */
    if (in_penalty_area != 4)
        counts->penalty_area = (stay){0};
    bool in_goal = in_goal_area > 2;
    bool foul = in_goal || in_penalty_area > 4;
    in_goal |=
        !foul && in_goal_area == 2 && prolong(&counts->goal_area, goal_set) > self->allowance;
    if (!foul && !in_goal &&
        !(in_penalty_area == 4 && prolong(&counts->penalty_area, penalty_set) > self->allowance))
        return SS_NO_ROBOT;
    *counts = (crowding){0};
    return last_to_enter(robots, first, end, in_goal);
}

static ruling judge_areas(referee *self, const frame *seen)
{
    colour end = seen->ball.x > 0 ? BLUE : YELLOW;
    colour visitor = other_side(end);
    ss_vec ball = towards_goal(seen->ball, end);
    if (!(ball.x >= 30 && ball.x <= SS_FIELD_X && ball.y <= 60)) {
        for (int side = 0; side < 2; side++)
            self->defenders[side] = self->attackers[side] = (crowding){0};
        return play_on;
    }
    int robot = keeper_charger(seen, end);
    if (robot != SS_NO_ROBOT)
        return committed_by(make_ruling(SS_KEEPER_CHARGE, visitor, SS_GOAL_KICK, end, 0), robot);
    robot = crowder(self, &self->defenders[end], robots_of(seen, end), 1, end);
    if (robot != SS_NO_ROBOT)
        return committed_by(make_ruling(SS_DEFENDER_CROWDING, end, SS_PENALTY, visitor, 0), robot);
    robot = crowder(self, &self->attackers[end], robots_of(seen, visitor), 0, end);
    if (robot != SS_NO_ROBOT)
        return committed_by(make_ruling(SS_ATTACKER_CROWDING, visitor, SS_GOAL_KICK, end, 0),
                            robot);
    return play_on;
}

typedef enum strip {
    END_STRIP,
    SIDE_STRIP
} strip;

static bool in_strip(strip which, ss_vec point, ss_vec ball)
{
    double y = point.y * sign_of(ball.y);
    if (which == SIDE_STRIP)
        return y >= 82;
    return point.x * sign_of(ball.x) >= 102 && y >= SS_GOAL_Y;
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

/* The robot that backs up a team-mate on the ball, or SS_NO_ROBOT. */
static int second_pusher(strip which, const frame *seen, colour side, bool *on_ball)
{
    const ss_pose *robots = robots_of(seen, side);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        if (!in_strip(which, robots[i].position, seen->ball) ||
            squared_distance(robots[i].position, seen->ball) >= square(ON_THE_BALL))
            continue;
        *on_ball = true;
        if (!is_behind(which, robots[i].position, seen->ball, side))
            continue;
        for (int mate = 0; mate < SS_TEAM_SIZE; mate++)
            if (mate != i && in_strip(which, robots[mate].position, seen->ball) &&
                robots_touch(SS_RULES_MIDDLE, robots[mate], robots[i]))
                return mate;
    }
    return SS_NO_ROBOT;
}

static ruling judge_walls(referee *self, const frame *seen)
{
    bool deadlocked = false;
    for (strip which = END_STRIP; which <= SIDE_STRIP; which++) {
        if (!in_strip(which, seen->ball, seen->ball))
            continue;
        bool on_ball[2] = {false, false};
        for (colour side = YELLOW; side <= BLUE; side++) {
            int robot = second_pusher(which, seen, side, &on_ball[side]);
            if (robot == SS_NO_ROBOT)
                continue;
            ruling foul = make_ruling(SS_WALL_PUSHING, side, SS_FREE_BALL, side, seen->ball.y);
            foul.costs_goal = ++self->wall_pushes[side] % PUSHES_PER_GOAL == 0;
            return committed_by(foul, robot);
        }
        deadlocked |= on_ball[YELLOW] && on_ball[BLUE];
    }
    self->deadlock_cycles = deadlocked ? self->deadlock_cycles + 1 : 0;
    if (self->deadlock_cycles < DEADLOCK_CYCLES)
        return play_on;
    self->deadlock_cycles = 0;
    return free_ball_here(SS_WALL_DEADLOCK, seen->ball);
}

static ruling judge_stalemate(referee *self, ss_vec ball)
{
    bool slow = squared_distance(ball, self->last_ball) <= square(0.5);
    self->last_ball = ball;
    self->slow_cycles = slow ? self->slow_cycles + 1 : 0;
    if (self->slow_cycles < SLOW_CYCLES)
        return play_on;
    self->slow_cycles = 0;
    colour end = ball.x > 0 ? BLUE : YELLOW;
    if (in_front_of_goal(towards_goal(ball, end)))
        return make_ruling(SS_STALEMATE, end, SS_GOAL_KICK, end, 0);
    return free_ball_here(SS_STALEMATE, ball);
}

ruling judge_middle(referee *self, const frame *seen)
{
    ruling result = judge_areas(self, seen);
    if (result.call == SS_PLAY_ON)
        result = judge_walls(self, seen);
    return result.call == SS_PLAY_ON ? judge_stalemate(self, seen->ball) : result;
}
