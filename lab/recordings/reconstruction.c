/* A real log holds only poses and the kind of each restart, so its velocities, touches, fouls,
 * score and periods are worked out. */
#include <limits.h>
#include <string.h>

#include <simurosot/tracking.h>

#include "game/referee.h"
#include "game/touch.h"
#include "physics/profile.h"
#include "recordings/recording.h"

#define LEAST_TOUCH 0.01 /* The squared change of the ball's velocity. */
#define NO_GOAL ((ss_event){.cycle = -1})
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
    const recording_info *info;
    const ss_physics *physics;
    int half_cycles;
    frame previous;
    long asked_until; /* The teams were not asked from this cycle to the next restart. */
    bool scored;      /* In the passage before. */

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
    bool made_it_worse;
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
    int robot = ss_robot_on_ball(&now);
    robot = robot == SS_NO_ROBOT ? ss_robot_on_ball(&next) : robot;
    if (robot == SS_NO_ROBOT)
        return;
    colour side = (colour)(robot / SS_TEAM_SIZE);
    if (robot != self->toucher || self->passed_on - self->touch_cycle > SAME_TOUCH_CYCLES) {
        add_event(self, SS_EVENT_TOUCH, SS_PLAY_ON, side, robot);
        self->made_it_worse =
            !ss_heads_into_goal(now.ball, last_step, side == YELLOW ? -SS_FIELD_X : SS_FIELD_X);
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
        if (stop.robot >= 0 && stop.robot / SS_TEAM_SIZE != (int)stop.side && self->made_it_worse)
            stop.reason = SS_OWN_GOAL;
        self->detail.score.goals[stop.side]++;
    }
    if (stop.kind == SS_EVENT_KICK_SCORED)
        self->detail.score.shoot_out_goals[stop.side]++;
    list_event(&self->detail.events, &stop);
    self->detail.whistled = true;
}

/* A kick-off without a goal begins a period. */
static void follow_restart(reconstruction *self, const record *cycle)
{
    ss_restart restart;
    bool known = restart_of_record(cycle, &restart);
    ss_score *score = &self->detail.score;
    ss_period period = score->period;
    if (restart.kind == SS_SHOOT_OUT && self->passed_on > 0)
        period = SS_SHOOT_OUT_PERIOD;
    else if (self->info->served)
        period = cycle->period;
    else if (restart.kind == SS_KICK_OFF && !self->scored && self->passed_on > 0 &&
             period < SS_OVERTIME)
        period++;
    ss_reason reason = self->scored ? SS_GOAL : SS_BY_ORDER;
    self->restart = restart.kind;
    if (period != score->period || self->passed_on == 0 || cycle->begins_period) {
        reason = SS_PERIOD_START;
        score->period = period;
        score->cycles_left = period_cycles(period, self->half_cycles);
        score->cycles_left -= self->judge.book->counts_cycles && score->cycles_left > 0;
        add_event(self, SS_EVENT_PERIOD, reason, restart.ours ? YELLOW : BLUE, SS_NO_ROBOT);
    }
    if (!known)
        return;
    add_event(self, SS_EVENT_RESTART, SS_PLAY_ON, restart.ours ? YELLOW : BLUE, SS_NO_ROBOT);
    infer_placings(&self->detail, self->info->game.rules,
                   self->passed_on ? &self->previous : &cycle->poses, &cycle->poses, restart,
                   reason);
}

static void pass_on(reconstruction *self, int index)
{
    record cycle = self->held[index];
    record_detail *detail = &self->detail;
    frame now = poses_at(self, index);
    frame before = cycle.restarted ? now : ss_frame_of(&detail->world);
    detail->events.count = detail->placing_count = 0;
    /* A real log may outlast the clock that was guessed for it, which is then unknown. */
    if (detail->score.period != SS_SHOOT_OUT_PERIOD)
        detail->score.cycles_left =
            detail->score.cycles_left > 1 ? detail->score.cycles_left - 1 : -1;
    if (cycle.restarted) {
        self->track = ss_track_ball_start(now.ball);
        self->toucher = SS_NO_ROBOT;
        detail->whistled = false;
        follow_restart(self, &cycle);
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
    self->previous = cycle.poses;
    cycle.detail = detail;
    cycle.unasked = !cycle.restarted && self->passed_on >= self->asked_until;
    self->stopped = self->stopped || !self->visit(self->context, &cycle);
    self->passed_on++;
}

static void release(reconstruction *self, int count)
{
    for (int i = 0; i < count; i++)
        pass_on(self, i);
    self->held_count -= count;
    memmove(self->held, self->held + count, (size_t)self->held_count * sizeof *self->held);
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

static void judge(reconstruction *self, const frame *poses, long number)
{
    ruling made = ss_referee_judge(&self->judge, poses);
    if (made.call == SS_PLAY_ON)
        return;
    if (self->call.call == SS_PLAY_ON || number - self->call_seen > SAME_TOUCH_CYCLES) {
        self->call = made;
        self->call_cycle = number;
    }
    self->call_seen = number;
}

/* The poses on which the host ended the passage. A served team is not shown them, so there each
 * body moves on by its latest step. */
static frame whistled_poses(const reconstruction *self)
{
    frame poses = self->held[self->held_count - 1].poses;
    if (!self->info->served || self->held_count < 2)
        return poses;
    const frame *before = &self->held[self->held_count - 2].poses;
    poses.ball = ss_sub(ss_scale(poses.ball, 2), before->ball);
    for (int i = 0; i < SS_ROBOTS; i++) {
        ss_pose *pose = &poses.robots[i];
        pose->position = ss_sub(ss_scale(pose->position, 2), before->robots[i].position);
        pose->heading = ss_wrap(2 * pose->heading - before->robots[i].heading);
    }
    return poses;
}

/* Where a third robot's move can end a kick early, only the commands would tell whose it was. */
static void end_kick(reconstruction *self, colour taker, bool is_whole)
{
    const rule_book *book = self->judge.book;
    ss_vec ball = towards_goal(whistled_poses(self).ball, other_side(taker));
    bool scored = is_past_line(book, ball, book->kick_goal_x);
    if (scored ||
        (is_whole && (!book->bystanders_foul || self->held_count + 1 >= book->kick_cycles)))
        self->stop = (ss_event){scored ? SS_EVENT_KICK_SCORED : SS_EVENT_KICK_MISSED,
                                scored ? SS_GOAL : SS_KICK_OVER,
                                (int)self->passed_on + self->held_count - 1,
                                taker,
                                SS_NO_ROBOT,
                                .restart = SS_SHOOT_OUT};
}

/* `next` is NULL at the end of the file. `goal` is the passage's, or else NO_GOAL. */
static void end_passage(reconstruction *self, ss_event goal, const record *next)
{
    long end = self->passed_on + self->held_count;
    if (self->info->served && next) {
        frame unseen = whistled_poses(self);
        judge(self, &unseen, end - 1);
    }
    ss_restart coming = {SS_SHOOT_OUT};
    ss_restart ended;
    bool is_kick =
        self->held_count > 0 && restart_of_record(self->held, &ended) && ended.kind == SS_SHOOT_OUT;
    bool scored = goal.cycle >= 0;
    bool is_named = next && restart_of_record(next, &coming);
    bool ends_period = coming.kind == SS_SHOOT_OUT || (coming.kind == SS_KICK_OFF && !scored);
    if (scored)
        self->stop = goal;
    else if (is_kick)
        end_kick(self, ended.ours ? YELLOW : BLUE, next || !self->info->cut_short);
    else if (next)
        self->stop = stop_before(self, next, end);
    if (is_named && ends_period && self->stop.reason == SS_BY_ORDER)
        self->stop.cycle = -1;
    if (self->stop.cycle >= 0 && self->stop.cycle < self->passed_on)
        self->stop.cycle = (int)self->passed_on;
    if (!ends_period && !self->info->served)
        self->asked_until = end - self->judge.book->cycles_after_whistle;
    else if (!self->info->served && self->call.call != SS_PLAY_ON && !is_kick &&
             end - self->call_cycle <= self->judge.book->cycles_after_whistle)
        self->asked_until = self->call_cycle; /* The period ran out after a whistle. */
    release(self, self->held_count);
    self->asked_until = LONG_MAX;
    self->scored = scored;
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
        ss_referee_restarted(&self->judge, &cycle->poses);
    judge(self, &cycle->poses, number);
}

/* Gives the goal that the latest record confirms. A ball over the line, which `crossing` keeps, is
 * a goal only if a kick-off follows: referees overrule some. */
static ss_event follow_goals(ss_event *crossing, const recording *log)
{
    const record *cycle = &log->latest;
    ss_event goal = NO_GOAL;
    ss_restart restart;
    restart_of_record(cycle, &restart);
    if (cycle->restarted) {
        /* A served team never sees the ball in the goal, but only the kick-off that follows. */
        if (!log->info.served && (restart.kind == SS_KICK_OFF || restart.kind == SS_SHOOT_OUT))
            goal = *crossing;
        else if (restart.kind == SS_KICK_OFF && !cycle->begins_period)
            goal = (ss_event){SS_EVENT_GOAL, SS_GOAL, (int)log->count - 2,
                              restart.ours ? BLUE : YELLOW};
        *crossing = NO_GOAL;
    }
    for (colour end = YELLOW; end <= BLUE && restart.kind != SS_SHOOT_OUT; end++)
        if (crossing->cycle < 0 &&
            ball_in_goal(ss_rule_book(log->info.game.rules), cycle->poses.ball, end))
            *crossing = (ss_event){SS_EVENT_GOAL, SS_GOAL, (int)log->count - 1, other_side(end)};
    return goal;
}

/* A log does not give the length of a half, so it is read once up to the second. */
static int first_half_cycles(const char *path, const ss_game_settings *assumed)
{
    SCOPED_BY(recording_close, recording) log = {0};
    ss_event crossing = NO_GOAL;
    long length = 0;
    bool opened = recording_open(&log, path, assumed, &(error){0});
    while (opened && length == 0 && recording_next(&log, &(error){0}) && !log.latest.detail) {
        ss_restart restart;
        restart_of_record(&log.latest, &restart);
        if (follow_goals(&crossing, &log).cycle < 0 && log.latest.restarted &&
            restart.kind == SS_KICK_OFF)
            length = log.count - 1;
    }
    const rule_book *book = ss_rule_book(log.info.game.rules);
    /* A host that counts cycles spends a period's first on its kick-off. */
    return length > 0 ? (int)length + book->counts_cycles : book->half_cycles;
}

bool visit_in_detail(const char *path, const ss_game_settings *assumed,
                     bool (*visit)(void *context, record *cycle), void *context,
                     recording_info *info, error *problem)
{
    SCOPED_BY(recording_close, recording) log = {0};
    if (!recording_open(&log, path, assumed, problem))
        return false;
    reconstruction *self = allocate(1, sizeof *self);
    self->visit = visit;
    self->context = context;
    self->stop.cycle = -1;
    self->asked_until = LONG_MAX;
    self->info = &log.info;
    self->half_cycles = first_half_cycles(path, assumed);
    self->physics = ss_physics_of(log.info.game.rules);
    ss_referee_init(&self->judge, log.info.game.rules);
    ss_event crossing = NO_GOAL;
    *info = log.info;
    while (!self->stopped && recording_next(&log, problem)) {
        record cycle = log.latest;
        info->has_wheels = log.info.has_wheels; /* A replay of Simuro5v5 shows that only in play. */
        if (cycle.detail) {
            cycle.unasked = cycle.detail->whistled;
            self->stopped = !visit(context, &cycle);
            continue;
        }
        ss_event goal = follow_goals(&crossing, &log);
        if (cycle.restarted && self->held_count > 0)
            end_passage(self, goal, &cycle);
        hold(self, &cycle);
    }
    end_passage(self, crossing, NULL);
    *info = log.info;
    if (self->info->served)
        info->ending.score = self->detail.score;
    free(self);
    return !failed(problem);
}
