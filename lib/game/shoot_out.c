/* The rules of the two shoot-outs. */
#include "game/referee.h"

/* The real ones have no limit, and two teams that cannot score would kick for ever. */
enum {
    MOST_KICKS = 40
};

static bool bystander_moves(kick *self, colour side, ss_wheels wheels[SS_ROBOTS])
{
    self->fouled = false;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        ss_wheels *command = &wheels[(int)side * SS_TEAM_SIZE + i];
        if (i == self->players[side])
            continue;
        if (self->book->bystanders_foul && (command->left != 0 || command->right != 0)) {
            self->fouled = true;
            self->bystander = (int)side * SS_TEAM_SIZE + i;
        }
        *command = (ss_wheels){0, 0};
    }
    return self->fouled;
}

kick_outcome ss_judge_kick(kick *self, ss_vec ball, ss_wheels wheels[SS_ROBOTS])
{
    colour defender = other_side(self->taker);
    ss_vec at = towards_goal(ball, defender);
    const rule_book *book = self->book;
    if (is_past_line(book, at, book->kick_goal_x))
        return KICK_SCORED;
    if (bystander_moves(self, self->taker, wheels))
        return KICK_MISSED;
    if (bystander_moves(self, defender, wheels))
        return KICK_SCORED;

    bool in_goal_area = in_end_area(book, book->goal_area, at, 0);
    if (book->kick_ends_on_rebound && self->reached_goal_area && !in_goal_area)
        return KICK_MISSED;
    self->reached_goal_area |= in_goal_area;
    return ++self->cycles >= book->kick_cycles ? KICK_MISSED : KICK_GOES_ON;
}

bool ss_shoot_out_is_over(const rule_book *book, int kicks, int first, int second)
{
    return kicks >= MOST_KICKS ||
           (kicks >= book->fewest_kicks && kicks % book->kicks_in_a_round == 0 && first != second);
}
