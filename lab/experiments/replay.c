#include "experiments/replay.h"

#include <string.h>

#include "core/restart.h"
#include "experiments/restage.h"
#include "formats/summary.h"
#include "os/hash.h"
#include "os/system.h"

/* Other hosts' recordings round the wheel speeds. */
#define ROUNDING 0.01

typedef struct feeding {
    player *team;
    colour side;
    bool poses_only;
    restaging stage;
    bool placed;
    ss_restart restart;             /* The latest for which the team has placed. */
    ss_wheels wheels[SS_TEAM_SIZE]; /* They stay in force after a whistle. */
    replay_result *result;
} feeding;

static bool tell_restart(feeding *feed, const record_detail *detail)
{
    for (int i = 0; i < detail->events.count; i++)
        if (detail->events.items[i].kind == SS_EVENT_PERIOD &&
            !player_period(feed->team, detail->score.period))
            return false;
    for (const placing *turn = detail->placings; turn < detail->placings + detail->placing_count;
         turn++) {
        if (turn->side != feed->side)
            continue;
        feed->placed = true;
        feed->restart = turn->asked.restart;
        memset(feed->wheels, 0, sizeof feed->wheels);
        if (!player_place(feed->team, (int)feed->result->cycles, &turn->asked, turn->reason,
                          &turn->stale, &(ss_formation){0}))
            return false;
    }
    feed->team->score_told = true;
    feed->team->score = feed->side == BLUE ? turned_score(detail->score) : detail->score;
    return true;
}

static bool ask_for_wheels(feeding *feed, const record *now)
{
    replay_result *result = feed->result;
    ss_restart restart = feed->restart;
    bool known = feed->placed || restart_of_record(now, &restart);
    restart = feed->side == BLUE && !feed->placed ? turned_restart(restart) : restart;
    frame seen = feed->side == BLUE ? turned_frame(&now->poses) : now->poses;
    double start = seconds_now();
    if (!player_step(feed->team, (int)result->cycles, known ? &restart : NULL, &seen, feed->wheels))
        return false;
    double spent = seconds_now() - start;
    result->seconds += spent;
    result->slowest_seconds = greater(result->slowest_seconds, spent);
    return true;
}

static bool feed_record(feeding *feed, const record *now)
{
    if (feed->poses_only)
        return ask_for_wheels(feed, now);
    const record_detail *detail =
        now->detail ? now->detail : restage(&feed->stage, now, feed->result->cycles);
    return tell_restart(feed, detail) && (detail->whistled || ask_for_wheels(feed, now));
}

static void compare_wheels(feeding *feed, const ss_wheels *recorded, double tolerance)
{
    bool same = true;
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        same &= fabs(recorded[i].left - feed->wheels[i].left) <= tolerance &&
                fabs(recorded[i].right - feed->wheels[i].right) <= tolerance;
    feed->result->compared = true;
    if (!same && feed->result->differing++ == 0)
        feed->result->first_difference = feed->result->cycles;
}

static bool feed_all(feeding *feed, const char *path, ss_rules rules, replay_visitor *visit,
                     void *context, error *problem)
{
    recording log;
    replay_result *result = feed->result;
    *result = (replay_result){.hash = HASH_START};
    if (!recording_open(&log, path, problem))
        return false;
    while (!interrupted() && recording_next(&log, problem)) {
        record now = log.latest;
        if (log.count == 1 && !now.detail && !feed->poses_only &&
            !restage_begin(&feed->stage, path, rules, problem))
            break;
        if (!feed_record(feed, &now))
            break;
        ss_wheels *wheels = feed->side == BLUE ? &now.wheels[SS_TEAM_SIZE] : now.wheels;
        if (log.info.has_wheels)
            compare_wheels(feed, wheels, now.detail ? 0 : ROUNDING);
        memcpy(wheels, feed->wheels, sizeof feed->wheels);
        result->hash = hash_bytes(result->hash, wheels, sizeof feed->wheels);
        if (visit && !visit(context, result->cycles, &now))
            break;
        result->cycles++;
    }
    result->incidents = feed->team->incidents;
    restage_free(&feed->stage);
    recording_close(&log);
    return !failed(problem);
}

bool replay_match(player *team, const player_setup *setup, const char *path, replay_visitor *visit,
                  void *context, replay_result *result, error *problem)
{
    return feed_all(&(feeding){team, setup->side, .result = result}, path, setup->rules, visit,
                    context, problem);
}

bool replay_log(player *team, colour side, const char *path, replay_visitor *visit, void *context,
                replay_result *result, error *problem)
{
    return feed_all(&(feeding){team, side, true, .result = result}, path, SS_RULES_MIDDLE, visit,
                    context, problem);
}
