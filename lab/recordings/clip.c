#include "recordings/clip.h"

#include <string.h>

#include "settings/names.h"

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
static bool add_mark(clip *play, const mark *drawn, colour side)
{
    if (drawn->kind < MARK_ROLE || drawn->kind > MARK_ARC)
        return false;
    clip_mark kept = {(int16_t)drawn->kind, (int16_t)side};
    for (int i = 0; i < (drawn->kind >= MARK_LINE ? 4 : 2); i++)
        kept.values[i] = narrowed((side == BLUE ? -10 : 10) * (double)drawn->values[i]);
    if (drawn->kind == MARK_ROLE)
        kept.values[0] =
            (int16_t)((int)side * SS_TEAM_SIZE + ss_clamp(drawn->values[0], 0, SS_TEAM_SIZE - 1));
    if (drawn->kind == MARK_ARC)
        kept.values[4] = narrowed(10 * ss_wrap(drawn->values[4] + SS_PI * (int)side) / DEGREE);
    for (int i = 0; i < MARK_LABEL_SIZE - 1 && drawn->label[i]; i++)
        kept.label[i] = (char)((unsigned char)drawn->label[i] < ' ' ? ' ' : drawn->label[i]);
    APPEND(play->marks, play->mark_count, kept);
    return true;
}

static json_t *json_asked(const ss_event *event, const record_detail *detail)
{
    for (int i = 0; event->kind == SS_EVENT_MOVED && i < detail->placing_count; i++) {
        const placing *turn = &detail->placings[i];
        ss_vec asked = event->robot == SS_NO_ROBOT
                           ? turn->given.ball
                           : turn->given.robots[event->robot % SS_TEAM_SIZE].position;
        asked = turn->side == BLUE ? turned(asked) : asked;
        if (turn->side == event->side)
            return json_pack("[oo]", json_measure(asked.x), json_measure(asked.y));
    }
    return NULL;
}

/* Our host tells how a kick ended with the next one's restart, and it belongs to the cycle before.
 */
static void add_events(clip *play, const record_detail *detail)
{
    const event_list *events = &detail->events;
    int restart = events->count - 1;
    while (restart >= 0 && events->items[restart].kind != SS_EVENT_RESTART)
        restart--;
    for (int i = 0; i < events->count; i++) {
        const ss_event *event = &events->items[i];
        bool begins_kick = event->kind == SS_EVENT_RESTART && event->restart == SS_SHOOT_OUT;
        bool ends_kick = event->kind == SS_EVENT_KICK_SCORED || event->kind == SS_EVENT_KICK_MISSED;
        long cycle = play->count - 1 - (ends_kick && i < restart);
        if (cycle >= 0 && cycle < play->count - 1)
            memcpy(play->cycles[cycle].shoot_out_goals, play->cycles[cycle + 1].shoot_out_goals,
                   sizeof play->cycles->shoot_out_goals);
        play->kicks += begins_kick;
        if (event->kind != SS_EVENT_END)
            json_array_append_new(
                play->events,
                json_pack("{sI ss ss si si ss so* so*}", "cycle", (json_int_t)cycle, "kind",
                          event_names[event->kind], "reason", reason_names[event->reason], "side",
                          event->side, "robot", event->robot, "restart",
                          restart_names[event->restart], "asked", json_asked(event, detail), "kick",
                          begins_kick || ends_kick ? json_integer(play->kicks) : NULL));
    }
}

void clip_add(clip *play, const record *cycle)
{
    if (play->count == LONGEST_CLIP) {
        play->overflowed = true;
        return;
    }
    const record_detail *detail = cycle->detail;
    const ss_world *world = &detail->world; /* The truth: reports are late, and may be noisy. */
    clip_cycle row = {
        {narrowed(100 * world->ball.position.x), narrowed(100 * world->ball.position.y)},
        .period = (int16_t)detail->score.period,
        cycle->restarted,
        detail->whistled};
    for (int i = 0; i < SS_ROBOTS; i++) {
        row.robots[i][0] = narrowed(100 * world->robots[i].position.x);
        row.robots[i][1] = narrowed(100 * world->robots[i].position.y);
        row.robots[i][2] = narrowed(100 / DEGREE * wrapped(world->robots[i].heading));
        row.wheels[i][0] = narrowed(100 * cycle->wheels[i].left);
        row.wheels[i][1] = narrowed(100 * cycle->wheels[i].right);
    }
    for (colour side = YELLOW; side <= BLUE; side++) {
        row.call_times[side] = narrowed(1e4 * detail->call_seconds[side]);
        row.goals[side] = narrowed(detail->score.goals[side]);
        row.shoot_out_goals[side] = narrowed(detail->score.shoot_out_goals[side]);
        const ss_canvas *canvas = detail->canvases[side];
        for (int i = 0; canvas && i < canvas->count && i < MAX_MARKS; i++)
            row.marks = (int16_t)(row.marks + add_mark(play, &canvas->marks[i], side));
    }
    APPEND(play->cycles, play->count, row);
    add_events(play, detail);
}

void clip_end(clip *play, const match_ending *ending)
{
    play->info.ending = *ending;
    if (!play->overflowed)
        add_events(play, &(record_detail){.events = ending->events});
}

void add_note(json_t *events, long cycle, int robot, const char *text)
{
    json_array_append_new(events, json_pack("{sI ss si so}", "cycle", (json_int_t)cycle, "kind",
                                            "note", "robot", robot, "text", json_text(text)));
}

long clips_part(const clip *one, const clip *other, int *robot)
{
    size_t wheels =
        one->info.has_wheels && other->info.has_wheels ? sizeof one->cycles->wheels[0] : 0;
    *robot = SS_NO_ROBOT;
    long cycle = 0;
    for (; cycle < one->count && cycle < other->count; cycle++) {
        const clip_cycle *a = &one->cycles[cycle];
        const clip_cycle *b = &other->cycles[cycle];
        for (int i = SS_ROBOTS - 1; i >= 0; i--)
            if (memcmp(a->robots[i], b->robots[i], sizeof a->robots[i]) != 0 ||
                memcmp(a->wheels[i], b->wheels[i], wheels) != 0)
                *robot = i;
        if (*robot != SS_NO_ROBOT || memcmp(a->ball, b->ball, sizeof a->ball) != 0)
            return cycle;
    }
    return one->count == other->count ? -1 : cycle;
}

void clip_free(clip *play)
{
    free(play->cycles);
    free(play->marks);
    json_decref(play->events);
    *play = (clip){0};
}
