/* Facts about restarts and periods that referees and adapters share. */
#ifndef SS_CORE_RESTART_H
#define SS_CORE_RESTART_H

#include <simurosot/team.h>

#include "core/rule_book.h"

/* With the ball on its nominal spot. `side` is the sign of y, for a free ball. */
static inline ss_restart make_restart(ss_restart_kind kind, bool ours, double side)
{
    double forward = ours ? 1 : -1;
    ss_restart restart = {kind, ours, {0, 0}};
    if (kind == SS_GOAL_KICK)
        restart.ball.x = -96 * forward;
    else if (kind == SS_FREE_BALL)
        restart.ball = ss_xy(-55 * forward, 60 * sign_of(side));
    else if (kind != SS_KICK_OFF)
        restart.ball.x = 72.5 * forward;
    return restart;
}

/* The restart as the other team sees it. */
static inline ss_restart turned_restart(ss_restart restart)
{
    return (ss_restart){restart.kind, !restart.ours, turned(restart.ball)};
}

static inline bool is_penalty(ss_restart_kind kind)
{
    return kind == SS_PENALTY || kind == SS_SHOOT_OUT;
}

static inline bool places_first(ss_rules rules, const ss_restart *restart)
{
    bool taker_waits = is_penalty(restart->kind) || (restart->kind == SS_FREE_BALL &&
                                                     ss_rule_book(rules)->free_ball_taker_waits);
    return restart->ours != taker_waits;
}

static inline int period_cycles(ss_period period, int half_cycles)
{
    if (period == SS_SHOOT_OUT_PERIOD)
        return 0;
    return period == SS_OVERTIME ? (3 * half_cycles + 4) / 5 : half_cycles;
}

/* The score as the other team sees it. */
static inline ss_score turned_score(ss_score score)
{
    return (ss_score){{score.goals[1], score.goals[0]},
                      {score.shoot_out_goals[1], score.shoot_out_goals[0]},
                      score.period,
                      score.cycles_left};
}

#endif
