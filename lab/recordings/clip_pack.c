/* A clip as JSON, with its numbers in zlib streams that a browser can inflate by itself. */
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "recordings/clip.h"
#include "recordings/clip_events.h"
#include "recordings/recording.h"
#include "settings/json_fields.h"

enum {
    CYCLE_COLUMNS = sizeof(clip_cycle) / sizeof(int16_t),
    MARK_COLUMNS = sizeof(clip_mark) / sizeof(int16_t),
    ZLIB_LEVEL = 3
};

static json_t *json_base64(const unsigned char *bytes, size_t size)
{
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t length = (4 * size + 2) / 3;
    char *text = allocate(length + 1, 1);
    for (size_t i = 0; i < length; i++) {
        size_t at = 6 * i / 8;
        unsigned pair = (unsigned)bytes[at] << 8 | (at + 1 < size ? bytes[at + 1] : 0);
        text[i] = letters[pair >> (10 - 6 * i % 8) & 63];
    }
    json_t *value = json_stringn_nocheck(text, length);
    free(text);
    return value;
}

static json_t *json_deflated(const void *bytes, size_t size)
{
    uLongf room = compressBound((uLong)size);
    unsigned char *deflated = allocate(room, 1);
    /* With room enough, it can only lack memory. */
    required(compress2(deflated, &room, bytes, (uLong)size, ZLIB_LEVEL) == Z_OK ? deflated : NULL);
    json_t *value = json_base64(deflated, room);
    free(deflated);
    return value;
}

/* A table goes column by column, and each number as its change, which is what compresses well. */
static void put_changes(int16_t *table, size_t rows, size_t row, const void *now,
                        const void *before, size_t columns)
{
    const int16_t *values = now;
    const int16_t *earlier = before;
    for (size_t i = 0; i < columns; i++)
        table[i * rows + row] = (int16_t)(values[i] - (earlier ? earlier[i] : 0));
}

static json_t *json_cycles(const clip_cycle *cycles, size_t count)
{
    int16_t *table = allocate(count + 1, sizeof *cycles);
    for (size_t i = 0; i < count; i++)
        put_changes(table, count, i, &cycles[i], i ? &cycles[i - 1] : NULL, CYCLE_COLUMNS);
    json_t *value = json_deflated(table, count * sizeof *cycles);
    free(table);
    return value;
}

static size_t marks_in(const clip_cycle *cycles, long count)
{
    size_t marks = 0;
    for (long i = 0; cycles && i < count; i++)
        marks += (uint16_t)cycles[i].marks;
    return marks;
}

/* A mark's change is from the one that had its number in the cycle before. */
static json_t *json_marks(const clip_cycle *cycles, const clip_mark *marks, size_t count)
{
    int16_t *table = allocate(count + 1, sizeof *marks);
    size_t before = 0;
    for (size_t row = 0; row < count; before = (size_t)(cycles++)->marks)
        for (size_t i = 0; i < (size_t)cycles->marks; i++, row++)
            put_changes(table, count, row, &marks[row], i < before ? &marks[row - before] : NULL,
                        MARK_COLUMNS);
    json_t *value = json_deflated(table, count * sizeof *marks);
    free(table);
    return value;
}

static size_t after_lines(const clip *play, size_t at, size_t lines)
{
    for (; lines > 0; at++)
        lines -= play->labels[at] == '\n';
    return at;
}

static json_t *json_events(const clip *play, long first, long end)
{
    json_t *list = json_array();
    for (size_t i = 0; i < json_array_size(play->events); i++) {
        json_t *event = json_array_get(play->events, i);
        json_int_t cycle = json_integer_value(json_object_get(event, "cycle"));
        if (cycle >= first && (cycle < end || end == play->count))
            json_array_append(list, event);
    }
    if (end == play->count && !play->overflowed)
        append_events(list, &play->info.ending.events, end - 1, NULL, &(int){play->kicks});
    return list;
}

static json_t *json_ending(const clip *play)
{
    const match_ending *ending = &play->info.ending;
    const ss_score *score = &ending->score;
    if (play->overflowed || play->info.cut_short)
        return json_pack("{ss}", "cut", play->overflowed ? "page" : "file");
    if (!ending->known)
        return json_object();
    return json_pack("{s[ii] s[ii] si sb s[oo]}", "goals", score->goals[YELLOW], score->goals[BLUE],
                     "kicks", score->shoot_out_goals[YELLOW], score->shoot_out_goals[BLUE],
                     "period", score->period, "abandoned", ending->abandoned, "faults",
                     json_text(ending->faults[YELLOW]), json_text(ending->faults[BLUE]));
}

json_t *clip_pack(const clip *play, long first, long end)
{
    static const clip_cycle no_cycle;
    static const clip_mark no_mark;
    end = end < play->count ? end : play->count;
    first = (long)ss_clamp((double)first, 0, (double)end);
    const clip_cycle *cycles = play->cycles ? play->cycles + first : &no_cycle;
    size_t skipped = marks_in(play->cycles, first);
    size_t marks = marks_in(cycles, end - first);
    size_t label = after_lines(play, 0, skipped);
    const recording_info *info = &play->info;
    const ss_physics *physics = ss_physics_of(info->game.rules);
    return json_pack(
        "{s[oo] so sf sf sf sb sI so so so so so*}", "names", json_text(info->names[YELLOW]),
        json_text(info->names[BLUE]), "settings",
        with_settings(json_pack("{ss}", "text", describe_settings(info).text), info), "rate",
        ss_physics_constant(physics, SS_CYCLES_PER_SECOND), "corner",
        ss_physics_constant(physics, SS_CORNER_CUT), "goalDepth",
        ss_physics_constant(physics, SS_GOAL_DEPTH), "hasWheels", info->has_wheels, "first",
        (json_int_t)first, "cycles", json_cycles(cycles, (size_t)(end - first)), "marks",
        json_marks(cycles, marks ? play->marks + skipped : &no_mark, marks), "labels",
        json_deflated(marks ? play->labels + label : "", after_lines(play, label, marks) - label),
        "events", json_events(play, first, end), "ending",
        end == play->count ? json_ending(play) : NULL);
}
