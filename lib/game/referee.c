#include "game/referee.h"

void referee_init(referee *self, ss_rules rules)
{
    *self = (referee){.rules = rules, .allowance = MIDDLE_ALLOWANCE};
}

void referee_restarted(referee *self, const frame *placed)
{
    self->slow_cycles = 0;
    self->last_ball = placed->ball;
}

bool ball_in_goal(ss_rules rules, ss_vec ball, colour side)
{
    ss_vec at = towards_goal(ball, side);
    if (rules == SS_RULES_V5)
        return at.x > 112.52 && at.y < SS_GOAL_Y;
    return at.x >= 112.5;
}

ruling referee_judge(referee *self, const frame *seen)
{
    colour end = seen->ball.x > 0 ? BLUE : YELLOW;
    if (ball_in_goal(self->rules, seen->ball, end))
        return make_ruling(SS_GOAL, end, SS_KICK_OFF, end, 0);
    return self->rules == SS_RULES_V5 ? judge_v5(self, seen) : judge_middle(self, seen);
}
