#include "recordings/summary.h"

#include <stdlib.h>

#include "abi/classic/units.h"
#include "game/referee.h"
#include "game/touch.h"
#include "physics/profile.h"

bool restart_of_record(const record *cycle, ss_restart *restart)
{
    static const ss_restart_kind kinds[] = {SS_KICK_OFF, SS_FREE_BALL, SS_KICK_OFF,
                                            SS_PENALTY,  SS_SHOOT_OUT, SS_GOAL_KICK};
    ss_restart_kind kind = kinds[cycle->state];
    bool yellows = kind == SS_FREE_BALL ? cycle->poses.ball.x < 0 : cycle->owner == OWNER_YELLOW;
    *restart = (ss_restart){kind, yellows, cycle->poses.ball};
    return cycle->state != STATE_NONE;
}

static void add_goal(summary *total)
{
    if (total->crossing < 0 || total->state == STATE_FREE_KICK)
        return;
    total->goals[total->crossed_by]++;
    log_event goal = {.cycle = total->crossing, .is_goal = true, .side = total->crossed_by};
    APPEND(total->events, total->event_count, goal);
}

/* A ball over the line is a goal only if a kick-off follows: referees overrule some. */
static void add_restart(summary *total, const record *cycle)
{
    ss_restart restart;
    restart_of_record(cycle, &restart);
    if (restart.kind == SS_KICK_OFF || restart.kind == SS_SHOOT_OUT)
        add_goal(total);
    log_event event = {total->records, false, restart.kind, restart.ours ? YELLOW : BLUE};
    total->restarts[event.side][event.kind]++;
    APPEND(total->events, total->event_count, event);
}

/* A served team never sees the ball in the goal, but only the kick-off that follows. */
static void note_unseen_goal(summary *total, const record *cycle)
{
    ss_restart restart;
    restart_of_record(cycle, &restart);
    total->crossing =
        restart.kind == SS_KICK_OFF && !cycle->begins_period ? total->records - 1 : -1;
    total->crossed_by = restart.ours ? BLUE : YELLOW;
}

/* A recording of our own has the referee's word for each goal. */
static void add_given_goals(summary *total, const event_list *events)
{
    for (const ss_event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind != SS_EVENT_GOAL)
            continue;
        total->goals[event->side]++;
        APPEND(total->events, total->event_count,
               ((log_event){.cycle = total->records, .is_goal = true, .side = event->side}));
    }
}

void summary_add(summary *total, const recording *source)
{
    const record *cycle = &source->latest;
    ss_rules rules = source->info.game.rules;
    if (cycle->restarted) {
        if (total->records == 0)
            total->crossing = -1;
        else if (source->info.served)
            note_unseen_goal(total, cycle);
        if (total->records > 0 || cycle->state != STATE_NONE)
            add_restart(total, cycle);
        total->crossing = total->holder = -1;
    } else {
        frame together = cycle->poses;
        if (ss_physics_of(rules)->robot_lag)
            together.ball = total->previous_ball;
        int robot = ss_robot_on_ball(&together);
        total->holder = robot == SS_NO_ROBOT ? total->holder : robot / SS_TEAM_SIZE;
    }
    if (total->holder >= 0)
        total->possession[total->holder]++;
    if (cycle->detail)
        add_given_goals(total, &cycle->detail->events);
    for (colour end = YELLOW; end <= BLUE && total->crossing < 0 && !cycle->detail; end++) {
        if (ball_in_goal(ss_rule_book(rules), cycle->poses.ball, end)) {
            total->crossing = total->records;
            total->crossed_by = other_side(end);
        }
    }
    total->previous_ball = cycle->poses.ball;
    total->state = cycle->state;
    total->records++;
}

void summary_finish(summary *total)
{
    if (total->records > 0)
        add_goal(total);
    total->crossing = -1;
}

void summary_free(summary *total)
{
    free(total->events);
    *total = (summary){0};
}
