#include "recordings/record.h"

#include "abi/classic/units.h"
#include "core/restart.h"

/* No real log has a free kick, so that code marks a shoot-out. */
void mark_restart(record *cycle, const ss_restart *restart)
{
    cycle->state = restart->kind == SS_SHOOT_OUT ? STATE_FREE_KICK : state_of(restart->kind);
    cycle->owner = owner_of(restart, YELLOW);
}

bool restart_of_record(const record *cycle, ss_restart *restart)
{
    static const ss_restart_kind kinds[] = {SS_KICK_OFF, SS_FREE_BALL, SS_KICK_OFF,
                                            SS_PENALTY,  SS_SHOOT_OUT, SS_GOAL_KICK};
    ss_restart_kind kind = kinds[cycle->state];
    bool yellows = kind == SS_FREE_BALL ? cycle->poses.ball.x < 0 : cycle->owner == OWNER_YELLOW;
    *restart = (ss_restart){kind, yellows, cycle->poses.ball};
    return cycle->state != STATE_NONE;
}

/* The side that places second is shown the other where the record has it. */
void infer_placings(record_detail *detail, ss_rules rules, const frame *stale, const frame *placed,
                    ss_restart found, ss_reason reason)
{
    ss_restart restart = make_restart(found.kind, found.ours, found.ball.y);
    colour side = places_first(rules, &restart) ? YELLOW : BLUE;
    for (int second = 0; second < 2; second++, side = other_side(side)) {
        frame seen = side == BLUE ? ss_turned_frame(placed) : *placed;
        placing *turn = &detail->placings[detail->placing_count++];
        *turn = (placing){side,
                          reason,
                          side == BLUE ? ss_turned_frame(stale) : *stale,
                          {side == BLUE ? turned_restart(restart) : restart, second}};
        for (int i = 0; second && i < SS_TEAM_SIZE; i++)
            turn->asked.opponents[i] = seen.robots[SS_TEAM_SIZE + i];
        if (second && restart.kind == SS_GOAL_KICK)
            turn->asked.restart.ball = seen.ball;
    }
}
