#include "matches/replay.h"

#include <string.h>

#include "core/restart.h"
#include "os/system.h"
#include "recordings/recording.h"
#include "text/hash.h"
#include "text/text.h"

/* Other hosts' recordings round the wheel speeds. */
#define ROUNDING 0.01

typedef struct feeding {
    player *team;
    const replay_job *job;
    replay_result *result;
    bool is_ours;
    recording_info info;
    bool placed;
    ss_restart restart;             /* The latest for which the team has placed. */
    ss_wheels wheels[SS_TEAM_SIZE]; /* They stay in force after a whistle. */
} feeding;

static bool tell_restart(feeding *feed, const record *now)
{
    const record_detail *detail = now->detail;
    for (int i = 0; i < detail->events.count; i++)
        if (detail->events.items[i].kind == SS_EVENT_PERIOD &&
            !player_period(feed->team, detail->score.period))
            return false;
    for (const placing *turn = detail->placings; turn < detail->placings + detail->placing_count;
         turn++) {
        if (turn->side != feed->job->side)
            continue;
        feed->placed = true;
        feed->restart = turn->asked.restart;
        memset(feed->wheels, 0, sizeof feed->wheels);
        if (!player_place(feed->team, (int)feed->result->cycles, &turn->asked, turn->reason,
                          &turn->stale, &(ss_formation){0}))
            return false;
    }
    /* A real log shows a goal before its host had given it. */
    ss_score score = feed->job->side == BLUE ? turned_score(detail->score) : detail->score;
    if (!now->restarted && !feed->is_ours)
        memcpy(score.goals, feed->team->score.goals, sizeof score.goals);
    feed->team->score_told = true;
    feed->team->score = score;
    return true;
}

static bool ask_for_wheels(feeding *feed, const record *now)
{
    replay_result *result = feed->result;
    ss_restart restart = feed->restart;
    bool known = feed->placed || restart_of_record(now, &restart);
    restart = feed->job->side == BLUE && !feed->placed ? turned_restart(restart) : restart;
    frame seen = feed->job->side == BLUE ? ss_turned_frame(&now->poses) : now->poses;
    double start = seconds_now();
    if (!player_step(feed->team, (int)result->cycles, known ? &restart : NULL, &seen, feed->wheels))
        return false;
    double spent = seconds_now() - start;
    result->seconds += spent;
    result->slowest_seconds = greater(result->slowest_seconds, spent);
    return true;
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

static bool feed_record(void *context, record *now)
{
    feeding *feed = context;
    replay_result *result = feed->result;
    if (interrupted() || !tell_restart(feed, now) || (!now->unasked && !ask_for_wheels(feed, now)))
        return false;
    ss_wheels *wheels = feed->job->side == BLUE ? &now->wheels[SS_TEAM_SIZE] : now->wheels;
    if (feed->info.has_wheels)
        compare_wheels(feed, wheels, feed->is_ours ? 0 : ROUNDING);
    memcpy(wheels, feed->wheels, sizeof feed->wheels);
    result->hash = hash_bytes(result->hash, wheels, sizeof feed->wheels);
    if (feed->job->visit)
        feed->job->visit(feed->job->context, result->cycles, now);
    result->cycles++;
    return true;
}

bool replay_match(player *team, const replay_job *job, replay_result *result, error *problem)
{
    *result = (replay_result){.hash = HASH_START};
    feeding feed = {team, job, result, ends_with(job->path, ".ssr")};
    visit_in_detail(job->path, job->assumed, feed_record, &feed, &feed.info, problem);
    result->incidents = team->incidents;
    return !failed(problem);
}
