/* The replays that Simuro5v5 exports, as JSON. */
#include <string.h>

#include "game/referee.h"
#include "game/touch.h"
#include "recordings/formats.h"
#include "recordings/v5_tick.h"

/* A tick's commands and ruling are in the entry after it, so the reader is one entry ahead. */
typedef struct replay_reader {
    v5_tick before, now, next;
    bool has_next;
    int count;
    int half_cycles;

    record cycle;
    record_detail detail;
    ss_restart_kind restart;
    ss_reason reason; /* For the restart to come. */
    last_touch touch;
    referee judge;
    json_list list;
} replay_reader;

static bool open_replay(recording *source, error *problem)
{
    replay_reader *self = source->reader;
    note_rules(&source->info, SS_RULES_V5);
    source->info.has_restarts = true;
    self->half_cycles = ss_rule_book(SS_RULES_V5)->half_cycles;
    self->reason = SS_PERIOD_START;
    self->touch.robot = SS_NO_ROBOT;
    ss_referee_init(&self->judge, SS_RULES_V5);
    if (!json_list_open(&self->list, source->file, "Data", problem))
        return FAIL(problem, "not a replay of Simuro5v5: %s", problem->text);
    self->has_next = next_v5_tick(&self->list, &self->next, problem);
    return !failed(problem);
}

static void add_event(replay_reader *self, ss_event_kind kind, ss_reason reason, colour side,
                      int robot)
{
    const ss_world *world = &self->now.world;
    ss_vec at = kind == SS_EVENT_FOUL ? world->robots[robot].position : world->ball.position;
    list_event(&self->detail.events,
               &(ss_event){kind, reason, self->count, side, robot, at, self->restart});
}

static colour taker_of(const v5_tick *tick)
{
    return tick->restart.ours ? YELLOW : BLUE;
}

static void begin_passage(replay_reader *self)
{
    const v5_tick *now = &self->now;
    self->restart = now->restart.kind;
    self->touch.robot = SS_NO_ROBOT;
    mark_restart(&self->cycle, &now->restart);
    if (self->reason == SS_PERIOD_START)
        add_event(self, SS_EVENT_PERIOD, SS_PERIOD_START, taker_of(now), SS_NO_ROBOT);
    add_event(self, SS_EVENT_RESTART, self->reason, taker_of(now), SS_NO_ROBOT);
    frame stale = ss_frame_of(&self->before.world);
    infer_placings(&self->detail, SS_RULES_V5, &stale, &self->cycle.poses, now->restart,
                   self->reason);
    ss_referee_restarted(&self->judge, &self->cycle.poses);
}

/* The host's words for a foul name no robot. Our referee's do, where it makes the same call. */
static void end_passage(replay_reader *self, const ruling *ours)
{
    const v5_tick *next = &self->next;
    ss_score *score = &self->detail.score;
    colour scorer = next->goals[BLUE] > self->now.goals[BLUE] ? BLUE : YELLOW;
    bool scored = next->goals[scorer] > self->now.goals[scorer];
    ss_restart_kind kind = self->restart = next->restart.kind;
    if (next->period != score->period) {
        self->reason = SS_PERIOD_START;
        self->half_cycles = score->period == SS_FIRST_HALF ? self->now.age : self->half_cycles;
    } else if (kind == SS_SHOOT_OUT) {
        self->reason = scored ? SS_GOAL : SS_KICK_OVER;
        score->shoot_out_goals[scorer] += scored;
        add_event(self, scored ? SS_EVENT_KICK_SCORED : SS_EVENT_KICK_MISSED, self->reason,
                  other_side(taker_of(next)), self->touch.robot);
    } else if (scored) {
        self->reason = SS_GOAL;
        score->goals[scorer]++;
        add_event(self, SS_EVENT_GOAL, is_own_goal(&self->touch, scorer) ? SS_OWN_GOAL : SS_GOAL,
                  scorer, self->touch.robot);
    } else if (ours->call > SS_GOAL && ours->robot != SS_NO_ROBOT && ours->restart.kind == kind &&
               ours->restart.ours == next->restart.ours) {
        self->reason = ours->call;
        add_event(self, SS_EVENT_FOUL, ours->call, ours->against, ours->robot);
    } else {
        self->reason = kind == SS_FREE_BALL ? SS_STALEMATE : SS_BY_ORDER;
        add_event(self, SS_EVENT_STOPPAGE, self->reason,
                  self->now.world.ball.position.x > 0 ? BLUE : YELLOW, SS_NO_ROBOT);
    }
}

static void follow_score(replay_reader *self)
{
    ss_score *score = &self->detail.score;
    score->period = self->now.period;
    if (score->period != SS_SHOOT_OUT_PERIOD || self->count == 0)
        memcpy(score->goals, self->now.goals, sizeof score->goals);
    /* The host's config.json may have made the period longer, and then the clock is unknown. */
    int left = period_cycles(score->period, self->half_cycles) - self->now.age;
    score->cycles_left = score->period == SS_SHOOT_OUT_PERIOD ? 0 : (int)greater(left, -1);
}

/* The host records no ending. A replay may also have been saved in the middle of a match. */
static void note_ending(const replay_reader *self, recording_info *info)
{
    const ss_score *score = &self->detail.score;
    bool time_is_up = score->period == SS_SHOOT_OUT_PERIOD
                          ? self->now.ruled
                          : score->period != SS_FIRST_HALF && score->cycles_left == 0;
    info->cut_short = self->list.cut_short;
    info->ending = (match_ending){.known = time_is_up && !info->cut_short &&
                                           self->now.goals[YELLOW] != self->now.goals[BLUE],
                                  .score = *score};
}

static void take_wheels(replay_reader *self, recording_info *info)
{
    for (int i = 0; i < SS_ROBOTS; i++) {
        ss_wheels wheels = (self->detail.whistled ? &self->now : &self->next)->last_wheels[i];
        self->cycle.wheels[i] = wheels;
        info->has_wheels |= wheels.left != 0 || wheels.right != 0;
    }
}

static bool read_replay(recording *source, record *cycle, error *problem)
{
    replay_reader *self = source->reader;
    if (!self->has_next) {
        note_ending(self, &source->info);
        return false;
    }
    self->before = self->count > 0 ? self->now : self->next;
    self->now = self->next;
    self->has_next = next_v5_tick(&self->list, &self->next, problem);
    if (failed(problem))
        return false;

    record_detail *detail = &self->detail;
    detail->world = self->now.world;
    detail->events.count = detail->placing_count = 0;
    detail->whistled = !self->has_next || self->next.ruled;
    self->cycle.poses = ss_frame_of(&detail->world);
    self->cycle.restarted = self->now.ruled;
    self->cycle.detail = detail;
    follow_score(self);
    take_wheels(self, &source->info);
    if (self->now.ruled)
        begin_passage(self);
    else if (ss_follow_touch(&self->touch, self->count, &self->before.world.ball, &detail->world))
        add_event(self, SS_EVENT_TOUCH, SS_PLAY_ON, (colour)(self->touch.robot / SS_TEAM_SIZE),
                  self->touch.robot);
    self->judge.changed_ends = self->now.period != SS_FIRST_HALF;
    ruling ours = ss_referee_judge(&self->judge, &self->cycle.poses);
    if (self->has_next && self->next.ruled)
        end_passage(self, &ours);
    self->count += self->count < INT32_MAX;
    *cycle = self->cycle;
    return true;
}

const recording_format v5_replay_format = {sizeof(replay_reader), open_replay, read_replay, NULL,
                                           true};
