#include "game/shoot_out.h"

#include "game/referee.h"

/* The real ones have no limit, and two teams that cannot score would kick for ever. */
enum {
    MOST_KICKS = 40,
    V5_KICK_CYCLES = 66,
    MIDDLE_KICK_CYCLES = 900
};

static bool bystander_moves(kick *self, colour side, ss_wheels wheels[SS_ROBOTS])
{
    self->fouled = false;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        ss_wheels *command = &wheels[(int)side * SS_TEAM_SIZE + i];
        if (i == self->players[side])
            continue;
        if (self->rules == SS_RULES_V5 && (command->left != 0 || command->right != 0)) {
            self->fouled = true;
            self->bystander = (int)side * SS_TEAM_SIZE + i;
        }
        *command = (ss_wheels){0, 0};
    }
    return self->fouled;
}

kick_outcome judge_kick(kick *self, ss_vec ball, ss_wheels wheels[SS_ROBOTS])
{
    colour defender = other_side(self->taker);
    ss_vec at = towards_goal(ball, defender);
    bool v5 = self->rules == SS_RULES_V5;
    if (v5 ? at.x > SS_FIELD_X && at.y < SS_GOAL_Y : ball_in_goal(self->rules, ball, defender))
        return KICK_SCORED;
    if (bystander_moves(self, self->taker, wheels))
        return KICK_MISSED;
    if (bystander_moves(self, defender, wheels))
        return KICK_SCORED;

    bool in_goal_area = at.x >= SS_GOAL_AREA_X && at.y <= SS_GOAL_AREA_Y;
    if (!v5 && self->reached_goal_area && !in_goal_area)
        return KICK_MISSED;
    self->reached_goal_area |= in_goal_area;
    return ++self->cycles >= (v5 ? V5_KICK_CYCLES : MIDDLE_KICK_CYCLES) ? KICK_MISSED
                                                                        : KICK_GOES_ON;
}

bool shoot_out_is_over(ss_rules rules, int kicks, int first, int second)
{
    if (kicks >= MOST_KICKS)
        return true;
    if (rules == SS_RULES_V5)
        return kicks >= 10 && first != second;
    return kicks >= 6 && kicks % 2 == 0 && first != second;
}
