#include "diagnosis/review.h"

#include <string.h>

#include "core/restart.h"
#include "game/touch.h"
#include "recordings/recording.h"

#define LEAST_SHOT_SPEED 1.0
enum {
    SET_PIECE_SECONDS = 2,
    SAME_SHOT_CYCLES = 30
};

static int rate_of_play(const review *self)
{
    return (int)lround(1 / cycle_seconds(self->play.info.game.rules));
}

static ss_vec seen_by(colour side, ss_vec point)
{
    return side == BLUE ? turned(point) : point;
}

/* The earliest cycle that is still remembered, and not before the latest restart. */
static long earliest_cycle(const review *self)
{
    return (long)greater((double)self->restart_cycle, (double)(self->cycle - REVIEW_MEMORY + 1));
}

static drill_start start_at(const review *self, long wanted, colour side)
{
    long cycle = (long)greater((double)wanted, (double)earliest_cycle(self));
    const ss_world *world = &self->worlds[cycle % REVIEW_MEMORY];
    return (drill_start){ss_on_field(world->ball.position), cycle, cycle == self->restart_cycle,
                         side == BLUE ? turned_restart(self->restart) : self->restart,
                         side == BLUE ? ss_turned_world(world) : *world};
}

/* Robot and place come in the host's frame. A drill would start at `start`, unless that is -1. */
static int add_moment(review *self, moment found, long start)
{
    found.robot = found.robot == SS_NO_ROBOT ? SS_NO_ROBOT : found.robot % SS_TEAM_SIZE;
    found.place = seen_by(found.side, found.place);
    if (start >= 0)
        found.start = start_at(self, start, found.side);
    APPEND(self->moments, self->moment_count, found);
    return self->moment_count - 1;
}

/* A dribble towards the goal is one shot, from its last touch. */
static void add_shot(review *self, shot taken)
{
    const shot *last = self->shot_count > 0 ? &self->shots[self->shot_count - 1] : NULL;
    if (last && !last->scored && last->side == taken.side &&
        taken.cycle - last->cycle < SAME_SHOT_CYCLES)
        self->shot_count--;
    APPEND(self->shots, self->shot_count, taken);
}

static void follow_shots(review *self, const ss_world *world)
{
    const ss_ball *ball = &world->ball;
    colour side = ball->position.x > 0 ? YELLOW : BLUE;
    if (ss_length(ball->velocity) < LEAST_SHOT_SPEED || fabs(ball->position.x) > SS_FIELD_X ||
        !ss_heads_into_goal(ball->position, ball->velocity,
                            side == YELLOW ? SS_FIELD_X : -SS_FIELD_X))
        return;
    frame poses = ss_frame_of(world);
    int robot = ss_robot_on_ball(&poses);
    if (robot != SS_NO_ROBOT && robot / SS_TEAM_SIZE == (int)side)
        add_shot(self, (shot){side, self->cycle, seen_by(side, ball->position)});
}

/* Any robot may keep goal, so it is the one that has spent the most time there. */
static int keeper_of(const review *self, colour side)
{
    const long *cycles = side == BLUE ? &self->in_goal_area[SS_TEAM_SIZE] : self->in_goal_area;
    int keeper = 0;
    for (int i = 1; i < SS_TEAM_SIZE; i++)
        keeper = cycles[i] > cycles[keeper] ? i : keeper;
    return keeper;
}

static goal_story story_of_goal(const review *self, colour side)
{
    frame frames[REVIEW_MEMORY];
    build_up play = {frames, 0, keeper_of(self, side), self->play.info.game.rules};
    for (long cycle = earliest_cycle(self); cycle <= self->cycle; cycle++) {
        frame poses = ss_frame_of(&self->worlds[cycle % REVIEW_MEMORY]);
        frames[play.count++] = side == BLUE ? ss_turned_frame(&poses) : poses;
    }
    return explain_goal(&play);
}

/* The page's list of events gives the cause too. */
static void name_cause(review *self, topic cause)
{
    for (size_t i = json_array_size(self->play.events); i-- > 0 && !self->play.overflowed;) {
        json_t *event = json_array_get(self->play.events, i);
        if (strcmp(json_string_value(json_object_get(event, "kind")), "goal") == 0) {
            json_object_set_new(event, "cause", json_string(topics[cause].label));
            return;
        }
    }
}

static void add_goal(review *self, const ss_event *event)
{
    static const topic set_pieces[] = {[SS_KICK_OFF] = FROM_KICK_OFF,
                                       [SS_GOAL_KICK] = FROM_GOAL_KICK,
                                       [SS_PENALTY] = FROM_PENALTY,
                                       [SS_FREE_BALL] = FROM_FREE_BALL,
                                       [SS_SHOOT_OUT] = FROM_PENALTY};
    colour side = other_side(event->side);
    goal_story story = story_of_goal(self, side);
    long shot_cycle = earliest_cycle(self) + story.shot;
    ss_vec place = self->worlds[shot_cycle % REVIEW_MEMORY].ball.position;
    moment goal = {story.cause, side, self->cycle, .robot = story.robot, place, 1};
    long start = shot_cycle - rate_of_play(self) / (story.cause == KEEPER_AWAY ? 1 : 2);
    int foul = -1;
    if (event->reason == SS_WALL_PUSHING) {
        goal = (moment){GOAL_AWARDED, side, self->cycle, .robot = event->robot, event->position, 1};
        foul = self->foul_now;
        start = self->cycle - rate_of_play(self);
    } else {
        add_shot(self, (shot){event->side, shot_cycle, seen_by(event->side, place), true});
        if (self->cycle - self->restart_cycle <= (long)SET_PIECE_SECONDS * rate_of_play(self)) {
            goal.cause = set_pieces[self->restart.kind];
            foul = self->foul_before;
            start = 0;
        }
    }
    if (foul >= 0 && self->moments[foul].side == side)
        self->moments[foul].goals++;
    add_moment(self, goal, start < 0 ? 0 : start);
    name_cause(self, goal.cause);
}

static void follow_event(review *self, const ss_event *event)
{
    moment found = {.side = event->side, self->cycle, .robot = event->robot, event->position};
    if (event->kind == SS_EVENT_GOAL) {
        add_goal(self, event);
    } else if (event->kind == SS_EVENT_RESTART) {
        self->restart = (ss_restart){event->restart, event->side == YELLOW, event->position};
    } else if (event->kind == SS_EVENT_FOUL && event->reason >= SS_KEEPER_CHARGE &&
               event->reason <= SS_WALL_PUSHING) {
        found.cause = (topic)(FOUL_KEEPER_CHARGE + event->reason - SS_KEEPER_CHARGE);
        self->foul_now =
            add_moment(self, found, (long)greater(0, (double)(self->cycle - rate_of_play(self))));
    } else if (event->kind == SS_EVENT_MOVED) {
        found.cause = FOUL_PLACEMENT;
        add_moment(self, found, -1);
    } else if (event->kind >= SS_EVENT_KICK_SCORED && event->reason == SS_BYSTANDER_MOVED &&
               event->robot != SS_NO_ROBOT) {
        found.cause = FOUL_BYSTANDER;
        found.side = (colour)(event->robot / SS_TEAM_SIZE);
        add_moment(self, found, -1);
    }
}

/* `*losing` is the moment that the same loss may have begun as. */
static void add_lost_time(review *self, int *losing, time_loss loss, moment found)
{
    if (loss.cause == TOPICS)
        return;
    found.cause = loss.cause;
    found.cycle = self->cycle + 1 - loss.cycles;
    found.cycles = loss.cycles;
    moment *latest = *losing >= 0 ? &self->moments[*losing] : NULL;
    if (latest && found.cycle <= latest->cycle + latest->cycles &&
        latest->cycle >= self->restart_cycle)
        latest->cycles = self->cycle + 1 - latest->cycle;
    else
        *losing = add_moment(self, found, found.cycle);
}

static void follow_robot(review *self, const record *cycle, int robot)
{
    colour side = (colour)(robot / SS_TEAM_SIZE);
    ss_vec place = cycle->detail->world.robots[robot].position;
    self->in_goal_area[robot] += zone_of(seen_by(side, place)) == OWN_GOAL_AREA;
    time_loss loss = follow_motion(&self->motions[robot], cycle, robot,
                                   has_commands(&self->play.info, robot), rate_of_play(self));
    add_lost_time(self, &self->losing[robot], loss, (moment){.side = side, .robot = robot, place});
}

review *review_new(const ss_game_settings *game, const char *const names[2])
{
    review *self = allocate(1, sizeof *self);
    clip_begin(&self->play, game, names);
    self->cycle = self->foul_before = self->foul_now = -1;
    for (int i = 0; i < COUNT_OF(self->losing); i++)
        self->losing[i] = -1;
    return self;
}

bool review_watch(void *context, record *cycle)
{
    review *self = context;
    const record_detail *detail = cycle->detail;
    clip_add(&self->play, cycle);
    self->worlds[++self->cycle % REVIEW_MEMORY] = detail->world;
    if (cycle->restarted) {
        self->restart_cycle = self->cycle;
        self->foul_before = self->foul_now;
        self->foul_now = -1;
    }
    for (int i = 0; i < detail->events.count; i++)
        follow_event(self, &detail->events.items[i]);
    time_calls(self->paces, self->play.info.game.rules, self->cycle, detail);
    self->playing_cycles += detail->score.period != SS_SHOOT_OUT_PERIOD;
    if (detail->whistled || detail->score.period == SS_SHOOT_OUT_PERIOD)
        return true;
    follow_shots(self, &detail->world);
    for (int i = 0; i < SS_ROBOTS; i++)
        follow_robot(self, cycle, i);
    time_loss held = follow_ball(&self->ball, cycle, rate_of_play(self));
    for (colour side = YELLOW; side <= BLUE; side++)
        add_lost_time(self, &self->losing[SS_ROBOTS + side], held,
                      (moment){.side = side, .robot = SS_NO_ROBOT, self->ball.spot});
    return true;
}

void review_end(review *self, const match_ending *ending)
{
    clip_end(&self->play, ending);
    for (int i = 0; i < ending->events.count && self->cycle >= 0; i++)
        follow_event(self, &ending->events.items[i]);
    for (colour side = YELLOW; side <= BLUE; side++) {
        const call_pace *own = &self->paces[side];
        moment found = {SLOW_CYCLES,     side,        own->slowest_cycle,
                        own->slow_calls, SS_NO_ROBOT, {NAN, NAN}};
        if (is_too_slow(own))
            add_moment(self, found, -1);
        found = (moment){FORFEIT, side, self->cycle + 1, 0, SS_NO_ROBOT, {NAN, NAN}};
        if (ending->faults[side][0])
            add_moment(self, found, -1);
    }
}

review *review_recording(const char *path, const ss_game_settings *assumed, error *problem)
{
    review *self = review_new(&(ss_game_settings){0}, (const char *[]){"", ""});
    if (visit_in_detail(path, assumed, review_watch, self, &self->play.info, problem)) {
        review_end(self, &self->play.info.ending);
        return self;
    }
    review_free(self);
    return NULL;
}

bool review_save(const review *self, const char *path)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    const void *lists[] = {self, self->moments, self->shots, self->play.cycles, self->play.marks};
    const size_t sizes[] = {sizeof *self, (size_t)self->moment_count * sizeof(moment),
                            (size_t)self->shot_count * sizeof(shot),
                            (size_t)self->play.count * sizeof(clip_cycle),
                            self->play.mark_count * sizeof(clip_mark)};
    for (int i = 0; i < COUNT_OF(lists); i++)
        if (sizes[i] > 0)
            fwrite(lists[i], 1, sizes[i], file);
    bool written = json_dumpf(self->play.events, file, JSON_COMPACT) == 0 && !ferror(file);
    return fclose(file) == 0 && written;
}

static void *read_items(FILE *file, size_t count, size_t size)
{
    void *items = allocate(count, size);
    return fread(items, size, count, file) == count ? items : memset(items, 0, count * size);
}

review *review_load(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    review *self = read_items(file, 1, sizeof *self);
    self->moments = read_items(file, (size_t)self->moment_count, sizeof(moment));
    self->shots = read_items(file, (size_t)self->shot_count, sizeof(shot));
    self->play.cycles = read_items(file, (size_t)self->play.count, sizeof(clip_cycle));
    self->play.marks = read_items(file, self->play.mark_count, sizeof(clip_mark));
    self->play.events = json_loadf(file, 0, NULL);
    fclose(file);
    remove(path);
    if (self->play.events)
        return self;
    review_free(self);
    return NULL;
}

void review_free(review *self)
{
    if (!self)
        return;
    free(self->moments);
    free(self->shots);
    clip_free(&self->play);
    free(self);
}
