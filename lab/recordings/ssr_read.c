#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "abi/classic/units.h"
#include "recordings/formats.h"
#include "recordings/ssr.h"
#include "settings/names.h"
#include "ssr.pb-c.h"

#define LAST_KICK 3.0 /* cm, for a touch in the one cycle that a served team does not see. */

/* Fills a struct that is nothing but doubles, if the message has just so many. */
#define NUMBERS(value, message, field)                                                             \
    copy_numbers(&(value), sizeof(value), (message)->field, (message)->n_##field)

typedef struct ssr_reader {
    gzFile stream;
    bool lacks_periods; /* As the first served recordings do. */
    ss_vec ball_step;   /* For those: its latest. */
    record_detail detail;
    ss_canvas canvases[2];
    uint8_t bytes[SSR_LONGEST_CHUNK];
} ssr_reader;

static void close_ssr(void *reader)
{
    gzclose(((ssr_reader *)reader)->stream);
}

static bool open_ssr(recording *source, error *problem)
{
    ssr_reader *reader = source->reader;
    recording_info *info = &source->info;
    reader->stream = gzdopen(dup(fileno(source->file)), "rb");
    char *line = gzgets(reader->stream, (char *)reader->bytes, SSR_LONGEST_HEADER);
    json_t *header = line ? json_loads(line, 0, NULL) : NULL;
    if (!header)
        return FAIL(problem, "not a recording of ours, or its start is damaged");
    if (stored_format(header, SSR_FORMAT, SSR_VERSION, problem))
        info->game = stored_game_settings(json_object_get(header, "settings"), problem);
    for (colour side = YELLOW; side <= BLUE && !failed(problem); side++) {
        const char *name = stored_text(header, colour_name(side), problem);
        snprintf(info->names[side], TEAM_NAME_SIZE, "%s", name ? name : "");
    }
    info->served = json_is_true(json_object_get(header, "served"));
    reader->lacks_periods = !json_is_true(json_object_get(header, "periods"));
    info->has_wheels = !info->served;
    info->rules_assumed = false;
    info->delay_unknown = info->served;
    info->has_restarts = true;
    json_decref(header);
    return !failed(problem);
}

static bool copy_numbers(void *to, size_t size, const double *numbers, size_t count)
{
    bool ok = count * sizeof *numbers == size;
    for (size_t i = 0; ok && i < count; i++)
        ok = finite_number(numbers[i]);
    if (ok)
        memcpy(to, numbers, size);
    return ok;
}

static bool unpack_score(ss_score *score, const int32_t *fields, size_t count)
{
    if (count != SSR_SCORE_FIELDS || fields[4] < 0 || fields[4] >= PERIODS)
        return false;
    *score =
        (ss_score){{fields[0], fields[1]}, {fields[2], fields[3]}, (ss_period)fields[4], fields[5]};
    return true;
}

static bool unpack_events(event_list *events, Ssr__Event *const *messages, size_t count)
{
    events->count = 0;
    for (size_t i = 0; i < count; i++) {
        const Ssr__Event *event = messages[i];
        if (event->kind >= EVENT_KINDS || event->reason >= REASONS || event->side > BLUE ||
            event->robot < SS_NO_ROBOT || event->robot >= SS_ROBOTS ||
            event->restart >= RESTART_KINDS || !finite_number(event->x + event->y))
            return false;
        list_event(events, &(ss_event){event->kind,
                                       event->reason,
                                       event->cycle,
                                       event->side,
                                       event->robot,
                                       {event->x, event->y},
                                       event->restart});
    }
    return true;
}

static bool unpack_placing(placing *turn, const Ssr__Placing *message)
{
    if (message->side > BLUE || message->reason >= REASONS || message->restart >= RESTART_KINDS ||
        message->n_given * sizeof(double) != sizeof turn->given)
        return false;
    *turn = (placing){message->side, message->reason,
                      .asked = {{message->restart, message->ours}, message->second}};
    memcpy(&turn->given, message->given, sizeof turn->given); /* A team may answer NaN. */
    return NUMBERS(turn->asked.restart.ball, message, spot) &&
           NUMBERS(turn->asked.opponents, message, opponents) &&
           NUMBERS(turn->stale, message, stale);
}

static bool unpack_drawing(ssr_reader *reader, const Ssr__Drawing *message)
{
    if (message->side > BLUE || message->n_marks > MAX_MARKS)
        return false;
    ss_canvas *canvas = &reader->canvases[message->side];
    reader->detail.canvases[message->side] = canvas;
    canvas->count = (int32_t)message->n_marks;
    for (int i = 0; i < canvas->count; i++) {
        const Ssr__Mark *stored = message->marks[i];
        mark *drawn = &canvas->marks[i];
        *drawn = (mark){(int32_t)stored->kind};
        if (stored->n_values != COUNT_OF(drawn->values) || stored->label.len >= sizeof drawn->label)
            return false;
        memcpy(drawn->values, stored->values, sizeof drawn->values);
        if (stored->label.len > 0)
            memcpy(drawn->label, stored->label.data, stored->label.len);
    }
    return true;
}

static bool unpack_cycle(ssr_reader *reader, const Ssr__Cycle *message, record *cycle)
{
    record_detail *detail = &reader->detail;
    *cycle = (record){.state = (int)message->state,
                      .owner = (int)message->owner,
                      .restarted = message->restarted,
                      .detail = detail};
    detail->whistled = message->whistled;
    detail->placing_count = (int)message->n_placings;
    detail->canvases[YELLOW] = detail->canvases[BLUE] = NULL;
    for (size_t side = 0; side < 2; side++)
        detail->call_seconds[side] =
            side < message->n_call_microseconds ? 1e-6 * message->call_microseconds[side] : 0;
    bool ok = message->state <= STATE_GOAL_KICK && message->owner <= OWNER_YELLOW &&
              message->n_placings <= COUNT_OF(detail->placings) &&
              NUMBERS(cycle->poses, message, poses) && NUMBERS(detail->world, message, world) &&
              NUMBERS(cycle->wheels, message, wheels) &&
              unpack_score(&detail->score, message->score, message->n_score) &&
              unpack_events(&detail->events, message->events, message->n_events);
    for (size_t i = 0; ok && i < message->n_placings; i++)
        ok = unpack_placing(&detail->placings[i], message->placings[i]);
    for (size_t i = 0; ok && i < message->n_drawings; i++)
        ok = unpack_drawing(reader, message->drawings[i]);
    return ok;
}

static bool unpack_ending(const Ssr__Ending *message, match_ending *ending)
{
    *ending = (match_ending){.known = true, .abandoned = message->abandoned};
    for (size_t side = 0; side < 2 && side < message->n_faults; side++)
        snprintf(ending->faults[side], sizeof ending->faults[side], "%s", message->faults[side]);
    return unpack_score(&ending->score, message->score, message->n_score) &&
           unpack_events(&ending->events, message->events, message->n_events);
}

/* NULL at the end of the file, and for damage, which sets `ok` to false. */
static Ssr__Chunk *read_chunk(ssr_reader *reader, bool *ok)
{
    uint32_t size = 0;
    if (gzread(reader->stream, &size, sizeof size) == sizeof size && size <= SSR_LONGEST_CHUNK &&
        gzread(reader->stream, reader->bytes, size) == (int)size) {
        Ssr__Chunk *chunk = ssr__chunk__unpack(NULL, size, reader->bytes);
        *ok = chunk && (chunk->cycle || chunk->ending);
        return chunk;
    }
    int cause;
    gzerror(reader->stream, &cause);
    *ok = size <= SSR_LONGEST_CHUNK && (cause == Z_OK || cause == Z_BUF_ERROR);
    return NULL;
}

/* Where the periods were not kept, one begins at a kick-off unless the ball was going into a goal.
 */
static void finish_served(const recording *source, record *cycle)
{
    ssr_reader *reader = source->reader;
    cycle->detail = NULL;
    cycle->begins_period = reader->detail.events.count > 0;
    cycle->period = reader->detail.score.period;
    if (reader->lacks_periods && source->count > 0) {
        ss_vec ball = ss_add(source->latest.poses.ball, reader->ball_step);
        ss_period period = source->latest.period;
        bool at_a_goal =
            fabs(ball.x) > SS_FIELD_X - LAST_KICK && fabs(ball.y) < SS_GOAL_Y + LAST_KICK;
        cycle->begins_period =
            cycle->restarted && cycle->state == state_of(SS_KICK_OFF) && !at_a_goal;
        cycle->period = period + (cycle->begins_period && period < SS_OVERTIME);
        reader->ball_step =
            cycle->restarted ? ss_xy(0, 0) : ss_sub(cycle->poses.ball, source->latest.poses.ball);
    }
}

static bool read_ssr(recording *source, record *cycle, error *problem)
{
    ssr_reader *reader = source->reader;
    recording_info *info = &source->info;
    bool ok;
    Ssr__Chunk *chunk = read_chunk(reader, &ok);
    bool is_cycle = chunk && chunk->cycle;
    if (chunk && ok)
        ok = is_cycle ? unpack_cycle(reader, chunk->cycle, cycle)
                      : unpack_ending(chunk->ending, &info->ending);
    if (chunk)
        ssr__chunk__free_unpacked(chunk, NULL);
    if (ok && !is_cycle) /* Reading on to the end has zlib compare the checksum. */
        ok = gzread(reader->stream, reader->bytes, 1) == 0;
    if (!ok)
        return FAIL(problem, "the recording is damaged at or before cycle %ld", source->count);
    int cause;
    gzerror(reader->stream, &cause);
    /* A served recording has an ending only if its team failed. */
    info->cut_short = !is_cycle && !info->ending.known && (!info->served || cause != Z_OK);
    if (is_cycle && info->served)
        finish_served(source, cycle);
    return is_cycle;
}

const recording_format ssr_format = {sizeof(ssr_reader), open_ssr, read_ssr, close_ssr, true};
