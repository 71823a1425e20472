#include "recordings/clip.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "recordings/clip_events.h"
#include "recordings/reconstruction.h"

/* NaN gives the lowest value, which is off the field. */
static int16_t narrowed(double value)
{
    return (int16_t)(limit(value, INT16_MAX) + 0.5 * sign_of(value) * (fabs(value) < INT16_MAX));
}

void clip_begin(clip *play, const ss_game_settings *game, const char *const names[2])
{
    *play = (clip){.info = {.game = *game, .has_wheels = true}, .events = json_array()};
    for (colour side = YELLOW; side <= BLUE; side++)
        snprintf(play->info.names[side], TEAM_NAME_SIZE, "%s", names[side]);
}

/* The mark came from a stranger's code, so nothing in it is trusted. */
static void add_mark(clip *play, const mark *drawn, colour side)
{
    if (drawn->kind < MARK_ROLE || drawn->kind > MARK_ARC)
        return;
    clip_mark kept = {(int16_t)drawn->kind, (int16_t)side};
    for (int i = 0; i < (drawn->kind >= MARK_LINE ? 4 : 2); i++)
        kept.values[i] = narrowed((side == BLUE ? -10 : 10) * (double)drawn->values[i]);
    if (drawn->kind == MARK_ROLE)
        kept.values[0] =
            (int16_t)((int)side * SS_TEAM_SIZE + ss_clamp(drawn->values[0], 0, SS_TEAM_SIZE - 1));
    if (drawn->kind == MARK_ARC)
        kept.values[4] = narrowed(10 * ss_wrap(drawn->values[4] + SS_PI * (int)side) / DEGREE);
    APPEND(play->marks, play->mark_count, kept);
    play->cycles[play->count - 1].marks++;
    for (int i = 0; i < MARK_LABEL_SIZE - 1 && drawn->label[i]; i++)
        APPEND(play->labels, play->label_bytes,
               (unsigned char)drawn->label[i] < ' ' ? ' ' : drawn->label[i]);
    APPEND(play->labels, play->label_bytes, '\n');
}

static void add_detail(clip *play, const record_detail *detail)
{
    clip_cycle *row = &play->cycles[play->count - 1];
    row->period = (int16_t)detail->score.period;
    row->whistled = detail->whistled;
    for (colour side = YELLOW; side <= BLUE; side++) {
        row->call_times[side] = narrowed(1e4 * detail->call_seconds[side]);
        row->goals[side] = narrowed(detail->score.goals[side]);
        row->shoot_out_goals[side] = narrowed(detail->score.shoot_out_goals[side]);
        const ss_canvas *canvas = detail->canvases[side];
        for (int i = 0; canvas && i < canvas->count && i < MAX_MARKS; i++)
            add_mark(play, &canvas->marks[i], side);
    }
    append_events(play->events, &detail->events, play->count - 1, detail, &play->kicks);
    for (int i = 0; i < detail->events.count && play->count > 1; i++)
        if (ends_earlier_kick(&detail->events, i))
            memcpy(row[-1].shoot_out_goals, row->shoot_out_goals, sizeof row->shoot_out_goals);
}

void clip_add(clip *play, const record *cycle)
{
    if (play->count == LONGEST_CLIP) {
        play->overflowed = true;
        return;
    }
    /* The truth, where it is known: reports are late, and may be noisy. */
    frame poses = cycle->detail ? ss_frame_of(&cycle->detail->world) : cycle->poses;
    clip_cycle row = {{narrowed(100 * poses.ball.x), narrowed(100 * poses.ball.y)},
                      .restarted = cycle->restarted};
    for (int i = 0; i < SS_ROBOTS; i++) {
        row.robots[i][0] = narrowed(100 * poses.robots[i].position.x);
        row.robots[i][1] = narrowed(100 * poses.robots[i].position.y);
        row.robots[i][2] = narrowed(100 / DEGREE * wrapped(poses.robots[i].heading));
    }
    APPEND(play->cycles, play->count, row);
    clip_set_wheels(play, play->count - 1, YELLOW, cycle->wheels);
    clip_set_wheels(play, play->count - 1, BLUE, &cycle->wheels[SS_TEAM_SIZE]);
    if (cycle->detail)
        add_detail(play, cycle->detail);
}

bool clip_watch(void *context, record *cycle)
{
    clip_add(context, cycle);
    return true;
}

void clip_set_wheels(clip *play, long cycle, colour side, const ss_wheels wheels[SS_TEAM_SIZE])
{
    for (int i = 0; i < SS_TEAM_SIZE && cycle < play->count; i++) {
        int16_t *kept = play->cycles[cycle].wheels[(int)side * SS_TEAM_SIZE + i];
        kept[0] = narrowed(100 * wheels[i].left);
        kept[1] = narrowed(100 * wheels[i].right);
    }
}

void clip_note(clip *play, long cycle, int robot, const char *text)
{
    json_array_append_new(play->events, json_note(cycle, robot, text));
}

bool clip_read(clip *play, const char *path, const ss_game_settings *assumed, error *problem)
{
    play->events = json_array();
    return visit_in_detail(path, assumed, clip_watch, play, &play->info, problem) &&
           (!play->overflowed ||
            FAIL(problem, "%s: more than the %d cycles that a page holds", path, LONGEST_CLIP));
}

long clips_part(const clip *one, const clip *other)
{
    size_t compared = one->info.has_wheels && other->info.has_wheels
                          ? offsetof(clip_cycle, call_times)
                          : offsetof(clip_cycle, wheels);
    long cycle = 0;
    while (cycle < one->count && cycle < other->count &&
           memcmp(&one->cycles[cycle], &other->cycles[cycle], compared) == 0)
        cycle++;
    return cycle == one->count && cycle == other->count ? -1 : cycle;
}

void clip_free(clip *play)
{
    free(play->cycles);
    free(play->marks);
    free(play->labels);
    json_decref(play->events);
    *play = (clip){0};
}
