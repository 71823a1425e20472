/* A clip as JSON, with its numbers in zlib streams that a browser can inflate by itself. */
#include <stddef.h>
#include <string.h>
#include <zlib.h>

#include "recordings/clip.h"

enum {
    CYCLE_COLUMNS = sizeof(clip_cycle) / sizeof(int16_t),
    MARK_COLUMNS = offsetof(clip_mark, label) / sizeof(int16_t),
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
static json_t *json_table(const void *rows, size_t row_size, size_t columns, size_t first,
                          size_t end)
{
    size_t count = end - first;
    size_t stride = row_size / sizeof(int16_t);
    int16_t *table = allocate(count * columns, sizeof *table);
    for (size_t row = 0; row < count; row++) {
        const int16_t *now = (const int16_t *)rows + (first + row) * stride;
        for (size_t i = 0; i < columns; i++)
            table[i * count + row] = (int16_t)(now[i] - (row ? (now - stride)[i] : 0));
    }
    json_t *value = json_deflated(table, count * columns * sizeof *table);
    free(table);
    return value;
}

/* A line for each mark. */
static json_t *json_labels(const clip *play, size_t first, size_t end)
{
    char *text = allocate(end - first, MARK_LABEL_SIZE);
    size_t size = 0;
    for (size_t i = first; i < end; i++) {
        memcpy(text + size, play->marks[i].label, MARK_LABEL_SIZE);
        size += strlen(text + size);
        text[size++] = '\n';
    }
    json_t *value = json_deflated(text, size);
    free(text);
    return value;
}

static size_t marks_before(const clip *play, long cycle)
{
    size_t marks = 0;
    for (long i = 0; i < cycle; i++)
        marks += (uint16_t)play->cycles[i].marks;
    return marks;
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

json_t *json_field_shape(ss_rules rules)
{
    const ss_physics *physics = ss_physics_of(rules);
    return json_pack("{sf sf}", "corner", ss_physics_constant(physics, SS_CORNER_CUT), "goalDepth",
                     ss_physics_constant(physics, SS_GOAL_DEPTH));
}

json_t *clip_pack(const clip *play, long first, long end)
{
    end = end < play->count ? end : play->count;
    first = (long)ss_clamp((double)first, 0, (double)end);
    size_t first_mark = marks_before(play, first);
    size_t end_mark = marks_before(play, end);
    const recording_info *info = &play->info;
    return json_pack(
        "{s[oo] so sf so sb sI so so so so so*}", "names", json_text(info->names[YELLOW]),
        json_text(info->names[BLUE]), "settings",
        with_settings(json_pack("{ss}", "text", describe_settings(info).text), info), "rate",
        ss_physics_constant(ss_physics_of(info->game.rules), SS_CYCLES_PER_SECOND), "shape",
        json_field_shape(info->game.rules), "hasWheels", info->has_wheels, "first",
        (json_int_t)first, "cycles",
        json_table(play->cycles, sizeof(clip_cycle), CYCLE_COLUMNS, (size_t)first, (size_t)end),
        "marks", json_table(play->marks, sizeof(clip_mark), MARK_COLUMNS, first_mark, end_mark),
        "labels", json_labels(play, first_mark, end_mark), "events", json_events(play, first, end),
        "ending", end == play->count ? json_ending(play) : NULL);
}
