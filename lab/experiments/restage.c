#include "experiments/restage.h"

#include <stdlib.h>

#include "core/restart.h"
#include "formats/placings.h"
#include "formats/summary.h"

static bool begins_period(const stoppage *stop)
{
    return stop->kind == SS_KICK_OFF && stop->scorer < 0;
}

static void list_stoppages(restaging *stage, const summary *total)
{
    int scorer = -1;
    for (int i = 0; i < total->event_count; i++) {
        const log_event *event = &total->events[i];
        if (!event->is_goal && event->cycle > 0)
            APPEND(stage->stoppages, stage->count, ((stoppage){event->cycle, event->kind, scorer}));
        scorer = event->is_goal ? (int)event->side : -1;
    }
    for (int i = stage->count - 1; i >= 0; i--)
        if (begins_period(&stage->stoppages[i]))
            stage->half_cycles = (int)stage->stoppages[i].cycle;
}

bool restage_begin(restaging *stage, const char *path, ss_rules rules, error *problem)
{
    *stage = (restaging){rules, .half_cycles = usual_half_cycles(rules)};
    recording log;
    summary total = {0};
    if (!recording_open(&log, path, problem))
        return false;
    log.info.game.rules = rules;
    while (recording_next(&log, problem))
        summary_add(&total, &log);
    list_stoppages(stage, &total);
    summary_free(&total);
    recording_close(&log);
    return !failed(problem);
}

static void enter_period(restaging *stage, ss_period period)
{
    stage->detail.score.period = period;
    stage->detail.score.cycles_left = period_cycles(period, stage->half_cycles);
    list_event(&stage->detail.events, &(ss_event){.kind = SS_EVENT_PERIOD});
}

static ss_reason follow_stoppage(restaging *stage, const stoppage *stop)
{
    ss_score *score = &stage->detail.score;
    if (stop->scorer >= 0)
        score->goals[stop->scorer]++;
    if (stop->kind == SS_SHOOT_OUT && score->period != SS_SHOOT_OUT_PERIOD)
        enter_period(stage, SS_SHOOT_OUT_PERIOD);
    else if (begins_period(stop) && score->period < SS_OVERTIME)
        enter_period(stage, (ss_period)(score->period + 1));
    else
        return stop->scorer >= 0 ? SS_GOAL : SS_BY_ORDER;
    return SS_PERIOD_START;
}

static bool is_whistled(const restaging *stage, long cycle)
{
    if (stage->next == stage->count)
        return false;
    const stoppage *coming = &stage->stoppages[stage->next];
    return !begins_period(coming) && coming->kind != SS_SHOOT_OUT &&
           coming->cycle - cycle <= cycles_after_whistle(stage->rules);
}

const record_detail *restage(restaging *stage, const record *now, long cycle)
{
    record_detail *detail = &stage->detail;
    detail->events.count = detail->placing_count = 0;
    /* A real log may outlast the clock that was guessed for it, which is then unknown. */
    if (detail->score.period != SS_SHOOT_OUT_PERIOD)
        detail->score.cycles_left =
            detail->score.cycles_left > 1 ? detail->score.cycles_left - 1 : -1;
    ss_reason reason = SS_PERIOD_START;
    if (cycle == 0) {
        stage->previous = now->poses;
        enter_period(stage, SS_FIRST_HALF);
    } else if (stage->next < stage->count && stage->stoppages[stage->next].cycle == cycle) {
        reason = follow_stoppage(stage, &stage->stoppages[stage->next++]);
    }
    ss_restart restart;
    if (now->restarted && restart_of_record(now, &restart))
        infer_placings(detail, stage->rules, &stage->previous, &now->poses, restart, reason);
    detail->whistled = !now->restarted && is_whistled(stage, cycle);
    stage->previous = now->poses;
    return detail;
}

void restage_free(restaging *stage)
{
    free(stage->stoppages);
}
