/* Simuro5v5's fouls. Areas exclude their borders, and there is no period of grace. */
#include "game/referee.h"
#include "physics/outline.h"

#define STALEMATE_RADIUS 11.8

static bool in_goal_area(ss_vec point, colour end)
{
    ss_vec at = towards_goal(point, end);
    return at.x > SS_GOAL_AREA_X && at.x < 125 && at.y < SS_GOAL_AREA_Y;
}

static bool in_penalty_area(ss_vec point, colour end)
{
    ss_vec at = towards_goal(point, end);
    return at.x > SS_PENALTY_AREA_X && at.x < 125 && at.y < SS_PENALTY_AREA_Y;
}

/* The robot at fault, or SS_NO_ROBOT. */
static int crowder(const ss_pose *robots, colour end)
{
    int goal_area = 0;
    int penalty_area = 0;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        goal_area += in_goal_area(robots[i].position, end);
        penalty_area += in_penalty_area(robots[i].position, end);
    }
    return goal_area >= 2 || penalty_area >= 4 ? last_to_enter(robots, 0, end, goal_area >= 2)
                                               : SS_NO_ROBOT;
}

/* The keeper is whoever is in the goal area, and stays so for as long as it is. */
static int keeper_charger(referee *self, const frame *seen, colour end)
{
    const ss_pose *defenders = robots_of(seen, end);
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        if (!in_goal_area(defenders[self->keepers[end]].position, end))
            self->keepers[end] = i;
    ss_pose keeper = defenders[self->keepers[end]];
    for (int i = 0; i < SS_TEAM_SIZE && in_goal_area(keeper.position, end); i++)
        if (robots_touch(SS_RULES_V5, keeper, robots_of(seen, other_side(end))[i]))
            return i;
    return SS_NO_ROBOT;
}

static bool is_stalemate(referee *self, ss_vec ball)
{
    self->history[self->history_count++ % V5_STALEMATE_CYCLES] = ball;
    if (self->history_count < V5_STALEMATE_CYCLES)
        return false;
    for (int i = 0; i < V5_STALEMATE_CYCLES; i++) {
        long index = (self->last_far + i) % V5_STALEMATE_CYCLES;
        if (!(squared_distance(self->history[index], ball) < square(STALEMATE_RADIUS))) {
            self->last_far = index;
            return false;
        }
    }
    self->history_count = 0;
    return true;
}

ruling judge_v5(referee *self, const frame *seen)
{
    colour end = seen->ball.x > 0 ? BLUE : YELLOW;
    colour visitor = other_side(end);
    int robot = crowder(robots_of(seen, end), end);
    if (robot != SS_NO_ROBOT)
        return committed_by(make_ruling(SS_DEFENDER_CROWDING, end, SS_PENALTY, visitor, 0), robot);
    if (in_penalty_area(seen->ball, end)) {
        robot = keeper_charger(self, seen, end);
        if (robot != SS_NO_ROBOT)
            return committed_by(make_ruling(SS_KEEPER_CHARGE, visitor, SS_GOAL_KICK, end, 0),
                                robot);
        robot = crowder(robots_of(seen, visitor), end);
        if (robot != SS_NO_ROBOT)
            return committed_by(make_ruling(SS_ATTACKER_CROWDING, visitor, SS_GOAL_KICK, end, 0),
                                robot);
    }
    if (is_stalemate(self, seen->ball))
        return free_ball_here(SS_STALEMATE, seen->ball);
    return (ruling){SS_PLAY_ON};
}
