/* How well our referee agrees with the restarts in a log. */
#include "fidelity/fidelity.h"
#include "game/referee.h"

/* The real ruling comes three records before the restart. */
enum {
    WINDOW = 3 + 5
};

static bool same_restart(const ss_restart *a, const ss_restart *b)
{
    return a->kind == b->kind && a->ours == b->ours &&
           (a->kind != SS_FREE_BALL || a->ball.y * b->ball.y > 0);
}

typedef struct pending_call {
    ruling decision;
    long first, last;
} pending_call;

typedef struct comparing {
    recording_info info;
    int allowance;
    long count;
    referee judge;
    pending_call pending;
    fidelity *total;
} comparing;

static bool has_event(const record_detail *detail, ss_event_kind kind)
{
    for (int i = 0; i < detail->events.count; i++)
        if (detail->events.items[i].kind == kind)
            return true;
    return false;
}

static void settle(comparing *self, const record *cycle)
{
    const pending_call *pending = &self->pending;
    ss_restart logged;
    restart_of_record(cycle, &logged);
    bool in_time = pending->decision.call != SS_PLAY_ON && self->count - pending->first <= WINDOW;
    bool called = in_time && same_restart(&pending->decision.restart, &logged);
    /* In a log, the kick-off after an awarded goal looks like the start of a period. */
    self->total->restarts +=
        called || (logged.kind != SS_SHOOT_OUT && !has_event(cycle->detail, SS_EVENT_PERIOD));
    self->total->called += called;
    self->total->false_calls += pending->decision.call != SS_PLAY_ON && !in_time;
    self->pending = (pending_call){0};
}

static bool compare_cycle(void *context, record *cycle)
{
    comparing *self = context;
    pending_call *pending = &self->pending;
    if (self->count++ == 0) {
        ss_referee_init(&self->judge, self->info.game.rules);
        if (self->info.delay_unknown) /* Or it is our own host's. */
            self->judge.allowance = self->allowance;
    } else if (cycle->restarted) {
        settle(self, cycle);
    }
    if (cycle->restarted)
        ss_referee_restarted(&self->judge, &cycle->poses);
    self->judge.changed_ends =
        self->info.game.ends_changed != (cycle->detail->score.period != SS_FIRST_HALF);
    ruling decision = ss_referee_judge(&self->judge, &cycle->poses);
    if (decision.call != SS_PLAY_ON && cycle->detail->score.period != SS_SHOOT_OUT_PERIOD) {
        if (pending->decision.call == SS_PLAY_ON || self->count - pending->last > WINDOW) {
            self->total->false_calls += pending->decision.call != SS_PLAY_ON;
            *pending = (pending_call){decision, self->count, 0};
        }
        pending->last = self->count;
    }
    /* A served team is never shown the poses that the host whistled for. */
    return self->info.has_restarts && !self->info.served;
}

bool measure_agreement(const char *path, const ss_game_settings *assumed, int allowance,
                       fidelity *total, error *problem)
{
    comparing self = {.allowance = allowance, .total = total};
    return visit_in_detail(path, assumed, compare_cycle, &self, &self.info, problem);
}
