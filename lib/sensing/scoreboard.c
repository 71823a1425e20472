#include "sensing/scoreboard.h"

#include "core/restart.h"

/* Referees stop play before a team sees the ball in the goal, so its last sight is at the mouth. */
#define MOUTH_X (SS_FIELD_X - 10)
#define MOUTH_Y (SS_GOAL_Y + 8)

void ss_scoreboard_period(scoreboard *self, ss_period period)
{
    if (period == SS_FIRST_HALF)
        *self = (scoreboard){.from_the_start = true};
    self->timed = self->period_is_new = true;
    self->period = period;
    self->period_cycles = 0;
}

/* Where no kick-off proves a goal, only a ball that was about to cross the line counts. */
static bool was_going_in(const ss_ball *ball, double line)
{
    ss_vec next = ss_add(ball->position, ball->velocity);
    return fabs(next.x) > line && fabs(next.y) < SS_GOAL_Y;
}

static void count_goal(scoreboard *self, const ss_restart *restart)
{
    ss_vec at = self->ball.position;
    int scorer = at.x < 0;
    if (self->period_is_new)
        self->goals[scorer] += was_going_in(&self->ball, SS_FIELD_X + SS_BALL_RADIUS);
    else if (restart->kind == SS_SHOOT_OUT)
        self->shoot_out_goals[scorer] += was_going_in(&self->ball, SS_FIELD_X);
    else if (restart->kind == SS_KICK_OFF)
        self->goals[scorer] += fabs(at.x) > MOUTH_X && fabs(at.y) < MOUTH_Y;
}

void ss_scoreboard_observe(scoreboard *self, const ss_view *view, const ss_ball *reported)
{
    if (view->restart_age == 0) {
        if (self->has_ball)
            count_goal(self, &view->restart);
        self->period_cycles += !self->period_is_new; /* The ruling took a tick. */
        self->period_is_new = false;
    }
    self->period_cycles += self->period_cycles < INT32_MAX - 1;
    self->ball = *reported;
    self->has_ball = true;
}

/* The Middle League's halves go by the wall clock, so only Simuro5v5's can be counted. */
static int cycles_left(const scoreboard *self, ss_rules rules)
{
    if (!self->timed || !ss_rule_book(rules)->counts_cycles)
        return -1;
    int length = period_cycles(self->period, ss_rule_book(rules)->half_cycles);
    return length >= self->period_cycles ? length - self->period_cycles : 0;
}

void ss_scoreboard_show(const scoreboard *self, ss_view *view)
{
    view->score = (ss_score){{self->goals[0], self->goals[1]},
                             {self->shoot_out_goals[0], self->shoot_out_goals[1]},
                             self->timed ? self->period : SS_PERIOD_UNKNOWN,
                             cycles_left(self, view->rules)};
    view->score_known = self->from_the_start;
}
