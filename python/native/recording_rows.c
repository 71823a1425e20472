#include "recording_rows.h"

#include <stdlib.h>
#include <string.h>

#include "environment/policy.h"
#include "physics/wheels.h"
#include "recordings/recording.h"
#include "sensing/sensing.h"

enum {
    MOST_ROWS = 2000000 /* Eight hours of play, and 2 GB. */
};

static void add_events(recording_rows *self, const event_list *events)
{
    for (int i = 0; i < events->count; i++)
        APPEND(self->events, self->event_count, events->items[i]);
}

static void add_row(recording_rows *self, const record *cycle)
{
    recording_row row = {.ball = cycle->poses.ball, .restarted = cycle->restarted};
    memcpy(row.robots, cycle->poses.robots, sizeof row.robots);
    memcpy(row.wheels, cycle->wheels, sizeof row.wheels);
    if (cycle->detail) {
        self->has_detail = true;
        row.whistled = cycle->detail->whistled;
        row.world = cycle->detail->world;
        row.score = cycle->detail->score;
        add_events(self, &cycle->detail->events);
    }
    APPEND(self->rows, self->row_count, row);
}

/* A command shows in the three poses round its cycle, which a host may report late. */
static void infer_commands(recording_rows *self)
{
    const ss_physics *physics = ss_physics_of(self->game.rules);
    for (int t = 0; t < self->row_count; t++) {
        int now = t + physics->robot_lag;
        bool known = now > 0 && now + 1 < self->row_count && !self->rows[now].restarted &&
                     !self->rows[now + 1].restarted;
        for (int i = 0; i < SS_ROBOTS; i++) {
            self->rows[t].wheels[i] = (ss_wheels){NAN, NAN};
            if (!known)
                continue;
            const recording_row *row = &self->rows[now];
            if (!ss_on_field(row[-1].robots[i].position) || !ss_on_field(row->robots[i].position) ||
                !ss_on_field(row[1].robots[i].position))
                continue;
            ss_robot before = ss_track_robot(row[-1].robots[i], row->robots[i]);
            ss_robot after = ss_track_robot(row->robots[i], row[1].robots[i]);
            self->rows[t].wheels[i] = ss_infer_wheels(physics, &before, &after);
        }
    }
}

bool recording_rows_read(recording_rows *self, const char *path, error *problem)
{
    recording source;
    if (!recording_open(&source, path, NULL, problem))
        return false;
    while (!failed(problem) && recording_next(&source, problem)) {
        if (self->row_count == MOST_ROWS)
            set_error(problem, "%s: has more than %d cycles", path, MOST_ROWS);
        else
            add_row(self, &source.latest);
    }
    recording_close(&source);
    add_events(self, &source.info.ending.events);
    self->game = source.info.game;
    self->has_wheels = source.info.has_wheels;
    self->cut_short = source.info.cut_short;
    for (int side = 0; side < 2; side++)
        snprintf(self->names[side], sizeof self->names[side], "%s", source.info.names[side]);
    if (!self->has_wheels)
        infer_commands(self);
    return !failed(problem);
}

void recording_rows_free(recording_rows *self)
{
    free(self->rows);
    free(self->events);
    *self = (recording_rows){0};
}

void recording_rows_sense(const recording_rows *self, ss_colour side, ss_world *worlds)
{
    sensing senses = {0};
    ss_sensing_begin(&senses, self->game.rules);
    for (int t = 0; t < self->row_count; t++) {
        const recording_row *row = &self->rows[t];
        frame seen = {.ball = row->ball};
        memcpy(seen.robots, row->robots, sizeof seen.robots);
        seen = side == BLUE ? ss_turned_frame(&seen) : seen;
        senses.restart_pending |= row->restarted;
        if (!row->whistled) {
            ss_sensing_observe(&senses, &seen);
            ss_sensing_command(&senses, side == BLUE ? &row->wheels[SS_TEAM_SIZE] : row->wheels);
        }
        worlds[t] = senses.view.world;
    }
}

void observe_worlds(const ss_world *worlds, int count, float *observations)
{
    policy_layout layout = {.robot = POLICY_WHOLE_TEAM};
    for (int i = 0; i < count; i++)
        observations += policy_observe(&layout, &worlds[i], observations);
}
