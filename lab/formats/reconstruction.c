#include "formats/reconstruction.h"

#include <stdlib.h>

#include <simurosot/tracking.h>

#include "formats/summary.h"
#include "game/referee.h"
#include "game/touch.h"
#include "physics/profile.h"

#define LEAST_TOUCH 0.01 /* The squared change of the ball's velocity. */
enum {
    SAME_TOUCH_CYCLES = 8,
    RULING_CYCLES = 30, /* A call that is older than this did not cause the restart. */
    MOST_HELD = 4096,
    HELD_BACK = 1024 /* A ruling is only known at the restart, so these many records wait. */
};

typedef struct reconstruction {
    bool (*visit)(void *context, record *cycle);
    void *context;
    bool stopped;
    const ss_physics *physics;

    record held[MOST_HELD]; /* The latest records of the present passage. */
    int held_count;
    long passed_on;

    referee judge;
    ruling call;
    long call_cycle, call_seen;
    ss_event stop; /* What ended the passage; its cycle is -1 until that is known. */

    ss_ball_track track;
    record_detail detail;
    ss_restart_kind restart;
    int toucher;
    long touch_cycle;
    bool to_blame;
} reconstruction;

static void add_event(reconstruction *self, ss_event_kind kind, ss_reason reason, colour side,
                      int robot)
{
    list_event(&self->detail.events, &(ss_event){kind, reason, (int)self->passed_on, side, robot,
                                                 self->track.ball.position, self->restart});
}

/* Where robots are reported late, those of a cycle are in the next record. */
static frame poses_at(const reconstruction *self, int index)
{
    int last = self->held_count - 1;
    int late = index + self->physics->robot_lag;
    frame poses = self->held[late < last ? late : last].poses;
    poses.ball = self->held[index < last ? index : last].poses.ball;
    return poses;
}

static void follow_touches(reconstruction *self, int index, ss_vec last_step)
{
    frame now = poses_at(self, index);
    frame next = poses_at(self, index + 1);
    if (index + 1 == self->held_count ||
        !(squared_distance(ss_sub(next.ball, now.ball), last_step) >= LEAST_TOUCH))
        return;
    int robot = robot_on_ball(&now);
    robot = robot == SS_NO_ROBOT ? robot_on_ball(&next) : robot;
    if (robot == SS_NO_ROBOT)
        return;
    colour side = (colour)(robot / SS_TEAM_SIZE);
    if (robot != self->toucher || self->passed_on - self->touch_cycle > SAME_TOUCH_CYCLES) {
        add_event(self, SS_EVENT_TOUCH, SS_PLAY_ON, side, robot);
        self->to_blame =
            !heads_into_goal(now.ball, last_step, side == YELLOW ? -SS_FIELD_X : SS_FIELD_X);
    }
    self->toucher = robot;
    self->touch_cycle = self->passed_on;
}

static void add_stop(reconstruction *self)
{
    ss_event stop = self->stop;
    stop.position = self->track.ball.position;
    if (stop.kind == SS_EVENT_FOUL)
        stop.position = self->detail.world.robots[stop.robot].position;
    if (stop.kind == SS_EVENT_GOAL) {
        stop.robot = self->toucher;
        if (stop.robot >= 0 && stop.robot / SS_TEAM_SIZE != (int)stop.side && self->to_blame)
            stop.reason = SS_OWN_GOAL;
        self->detail.score.goals[stop.side]++;
    }
    list_event(&self->detail.events, &stop);
    self->detail.whistled = true;
}

static void pass_on(reconstruction *self, int index)
{
    record cycle = self->held[index];
    record_detail *detail = &self->detail;
    frame now = poses_at(self, index);
    frame before = cycle.restarted ? now : frame_of(&detail->world);
    detail->events.count = 0;
    if (cycle.restarted) {
        ss_restart restart;
        bool known = restart_of_record(&cycle, &restart);
        self->track = ss_track_ball_start(now.ball);
        self->restart = restart.kind;
        self->toucher = SS_NO_ROBOT;
        detail->whistled = false;
        if (known)
            add_event(self, SS_EVENT_RESTART, SS_PLAY_ON, restart.ours ? YELLOW : BLUE,
                      SS_NO_ROBOT);
    } else {
        ss_track_ball(self->physics, &self->track, now.ball);
    }
    detail->world.ball = self->track.ball;
    for (int i = 0; i < SS_ROBOTS; i++)
        detail->world.robots[i] = ss_track_robot(before.robots[i], now.robots[i]);
    if (self->stop.cycle == self->passed_on)
        add_stop(self);
    if (!detail->whistled)
        follow_touches(self, index, ss_sub(now.ball, before.ball));
    cycle.detail = detail;
    self->stopped = self->stopped || !self->visit(self->context, &cycle);
    self->passed_on++;
}

static void release(reconstruction *self, int count)
{
    for (int i = 0; i < count; i++)
        pass_on(self, i);
    self->held_count -= count;
    for (int i = 0; i < self->held_count; i++)
        self->held[i] = self->held[i + count];
}

/* Our referee's call is believed only if the restart that the log names follows from it. */
static ss_event stop_before(const reconstruction *self, const record *next, long cycle)
{
    ss_restart logged;
    bool known = restart_of_record(next, &logged);
    const ruling *call = &self->call;
    bool agrees =
        !known || (call->restart.kind == logged.kind && call->restart.ours == logged.ours);
    if (call->call > SS_GOAL && agrees && cycle - self->call_seen <= RULING_CYCLES)
        return (ss_event){call->robot == SS_NO_ROBOT ? SS_EVENT_STOPPAGE : SS_EVENT_FOUL,
                          call->call,
                          (int)self->call_cycle,
                          call->against,
                          call->robot,
                          .restart = call->restart.kind};
    return (ss_event){SS_EVENT_STOPPAGE,           SS_BY_ORDER, (int)cycle - 1,
                      logged.ours ? BLUE : YELLOW, SS_NO_ROBOT, .restart = logged.kind};
}

/* `next` is NULL at the end of the file. The summary has the passage's goal, if there was one. */
static void end_passage(reconstruction *self, const summary *total, const record *next)
{
    const log_event *goal = total->event_count > 0 ? total->events : NULL;
    if (goal && goal->is_goal)
        self->stop = (ss_event){SS_EVENT_GOAL, SS_GOAL, (int)goal->cycle, goal->side};
    else if (next)
        self->stop = stop_before(self, next, self->passed_on + self->held_count);
    if (self->stop.cycle >= 0 && self->stop.cycle < self->passed_on)
        self->stop.cycle = (int)self->passed_on;
    release(self, self->held_count);
    self->stop.cycle = -1;
    self->call = (ruling){SS_PLAY_ON};
}

static void hold(reconstruction *self, const record *cycle)
{
    if (self->held_count == MOST_HELD)
        release(self, MOST_HELD - HELD_BACK);
    long number = self->passed_on + self->held_count;
    self->held[self->held_count++] = *cycle;
    if (cycle->restarted)
        referee_restarted(&self->judge, &cycle->poses);
    ruling made = referee_judge(&self->judge, &cycle->poses);
    if (made.call == SS_PLAY_ON)
        return;
    if (self->call.call == SS_PLAY_ON || number - self->call_seen > SAME_TOUCH_CYCLES) {
        self->call = made;
        self->call_cycle = number;
    }
    self->call_seen = number;
}

bool visit_in_detail(const char *path, const ss_game_settings *assumed,
                     bool (*visit)(void *context, record *cycle), void *context,
                     recording_info *info, error *problem)
{
    recording log;
    if (!recording_open_under(&log, path, assumed, problem))
        return false;
    reconstruction *self = allocate(1, sizeof *self);
    self->visit = visit;
    self->context = context;
    self->stop.cycle = -1;
    self->physics = ss_physics_of(log.info.game.rules);
    referee_init(&self->judge, log.info.game.rules);
    summary total = {0};
    *info = log.info;
    while (!self->stopped && recording_next(&log, problem)) {
        record cycle = log.latest;
        if (cycle.detail) {
            self->stopped = !visit(context, &cycle);
            continue;
        }
        total.event_count = 0;
        summary_add(&total, &log);
        if (cycle.restarted && self->held_count > 0)
            end_passage(self, &total, &cycle);
        hold(self, &cycle);
    }
    total.event_count = 0;
    summary_finish(&total);
    end_passage(self, &total, NULL);
    *info = log.info;
    summary_free(&total);
    free(self);
    recording_close(&log);
    return !failed(problem);
}
