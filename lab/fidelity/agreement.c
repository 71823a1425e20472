#include "fidelity/agreement.h"

#include <stdlib.h>

#include "game/referee.h"
#include "recordings/summary.h"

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

static void settle(pending_call *pending, const recording *log, agreement *total)
{
    ss_restart logged;
    restart_of_record(&log->latest, &logged);
    bool in_time = pending->decision.call != SS_PLAY_ON && log->count - pending->first <= WINDOW;
    total->restarts++;
    total->called += in_time && same_restart(&pending->decision.restart, &logged);
    total->false_calls += pending->decision.call != SS_PLAY_ON && !in_time;
    *pending = (pending_call){0};
}

bool measure_agreement(const char *path, const ss_game_settings *assumed, int allowance,
                       agreement *total, error *problem)
{
    recording log;
    if (!recording_open_under(&log, path, assumed, problem))
        return false;
    referee *judge = allocate(1, sizeof *judge);
    ss_referee_init(judge, log.info.game.rules);
    judge->allowance = allowance;
    pending_call pending = {0};
    while (log.info.has_restarts && recording_next(&log, problem)) {
        if (log.latest.restarted) {
            if (log.count > 1)
                settle(&pending, &log, total);
            ss_referee_restarted(judge, &log.latest.poses);
        }
        ruling decision = ss_referee_judge(judge, &log.latest.poses);
        if (decision.call == SS_PLAY_ON)
            continue;
        if (pending.decision.call == SS_PLAY_ON || log.count - pending.last > WINDOW) {
            total->false_calls += pending.decision.call != SS_PLAY_ON;
            pending = (pending_call){decision, log.count, 0};
        }
        pending.last = log.count;
    }
    free(judge);
    recording_close(&log);
    return !failed(problem);
}
