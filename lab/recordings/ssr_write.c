#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "recordings/ssr.h"
#include "settings/game_settings.h"
#include "ssr.pb-c.h"
#include "text/text.h"

/* The count and address of a struct that is nothing but doubles. Packing only reads them. */
#define NUMBERS(message, field, value)                                                             \
    ((message)->n_##field = sizeof(value) / sizeof(double), (message)->field = (double *)&(value))

struct ssr_writer {
    gzFile stream;

    /* Room for the messages of one chunk. */
    Ssr__Event events[MOST_RECORD_EVENTS], *event_list[MOST_RECORD_EVENTS];
    Ssr__Placing placings[2], *placing_list[2];
    Ssr__Drawing drawings[2], *drawing_list[2];
    Ssr__Mark marks[2][MAX_MARKS], *mark_lists[2][MAX_MARKS];
    int32_t score[SSR_SCORE_FIELDS];
    uint8_t bytes[SSR_LONGEST_CHUNK];
};

/* Most of the bytes are the last digits of numbers, so a higher level would only cost time. */
static gzFile compressing(FILE *file)
{
    return gzdopen(dup(fileno(file)), "wb1");
}

static bool close_stream(gzFile stream)
{
    bool ok = gzflush(stream, Z_FINISH) == Z_OK;
    return gzclose(stream) == Z_OK && ok;
}

static ssr_writer *begin(gzFile stream, const ss_game_settings *game, const char *const names[2],
                         bool served)
{
    ssr_writer *writer = allocate(1, sizeof *writer);
    writer->stream = stream;
    json_t *header = json_pack("{ss si so so so}", "format", SSR_FORMAT, "version", SSR_VERSION,
                               "settings", json_game_settings(game), "yellow",
                               json_text(names[YELLOW]), "blue", json_text(names[BLUE]));
    if (served)
        json_object_update_new(header, json_pack("{sb sb}", "served", true, "periods", true));
    char *line = json_dumps(header, JSON_COMPACT);
    gzputs(writer->stream, line);
    gzputc(writer->stream, '\n');
    free(line);
    json_decref(header);
    return writer;
}

ssr_writer *ssr_begin(FILE *file, const ss_game_settings *game, const char *const names[2])
{
    return begin(compressing(file), game, names, false);
}

ssr_writer *ssr_begin_served(FILE *file, ss_rules rules, const char *name)
{
    ss_game_settings game = ss_game_defaults(rules);
    return begin(compressing(file), &game, (const char *[]){name, "the opponent"}, true);
}

ssr_writer *ssr_begin_draft(const char *path, const ss_game_settings *game,
                            const char *const names[2])
{
    return begin(gzopen(path, "wbTe"), game, names, false);
}

bool ssr_compress(const char *draft, FILE *file)
{
    FILE *from = fopen(draft, "rb");
    if (!from)
        return false;
    gzFile stream = compressing(file);
    char bytes[16384];
    for (size_t size; !feof(from) && !ferror(from) && (size = fread(bytes, 1, sizeof bytes, from));)
        gzwrite(stream, bytes, (unsigned)size);
    bool was_read = !ferror(from);
    fclose(from);
    return close_stream(stream) && was_read;
}

static bool write_chunk(ssr_writer *writer, Ssr__Cycle *cycle, Ssr__Ending *ending)
{
    Ssr__Chunk chunk = SSR__CHUNK__INIT;
    chunk.cycle = cycle;
    chunk.ending = ending;
    uint32_t size = (uint32_t)ssr__chunk__pack(&chunk, writer->bytes);
    gzwrite(writer->stream, &size, sizeof size);
    return gzwrite(writer->stream, writer->bytes, size) > 0;
}

static Ssr__Event **pack_events(ssr_writer *writer, const event_list *events)
{
    for (int i = 0; i < events->count; i++) {
        const ss_event *event = &events->items[i];
        writer->events[i] = (Ssr__Event){PROTOBUF_C_MESSAGE_INIT(&ssr__event__descriptor),
                                         event->kind,
                                         event->reason,
                                         event->cycle,
                                         event->side,
                                         event->robot,
                                         event->position.x,
                                         event->position.y,
                                         event->restart};
        writer->event_list[i] = &writer->events[i];
    }
    return writer->event_list;
}

static int32_t *pack_score(ssr_writer *writer, const ss_score *score)
{
    const int32_t fields[SSR_SCORE_FIELDS] = {
        score->goals[YELLOW],         score->goals[BLUE], score->shoot_out_goals[YELLOW],
        score->shoot_out_goals[BLUE], score->period,      score->cycles_left};
    return memcpy(writer->score, fields, sizeof fields);
}

static Ssr__Placing *pack_placing(Ssr__Placing *message, const placing *turn)
{
    *message = (Ssr__Placing){PROTOBUF_C_MESSAGE_INIT(&ssr__placing__descriptor),
                              turn->side,
                              turn->reason,
                              turn->asked.restart.kind,
                              turn->asked.restart.ours,
                              turn->asked.second};
    NUMBERS(message, spot, turn->asked.restart.ball);
    message->n_opponents = 3 * (size_t)SS_TEAM_SIZE;
    message->opponents = (double *)turn->asked.opponents;
    NUMBERS(message, stale, turn->stale);
    NUMBERS(message, given, turn->given);
    return message;
}

/* The canvas came from a stranger's code, so nothing in it is trusted. */
static Ssr__Drawing *pack_drawing(ssr_writer *writer, colour side, const ss_canvas *canvas)
{
    size_t count = (size_t)ss_clamp(canvas->count, 0, MAX_MARKS);
    for (size_t i = 0; i < count; i++) {
        const mark *drawn = &canvas->marks[i];
        size_t label = strnlen(drawn->label, sizeof drawn->label - 1);
        writer->marks[side][i] = (Ssr__Mark){PROTOBUF_C_MESSAGE_INIT(&ssr__mark__descriptor),
                                             (uint32_t)drawn->kind,
                                             COUNT_OF(drawn->values),
                                             (float *)drawn->values,
                                             label > 0,
                                             {label, (uint8_t *)drawn->label}};
        writer->mark_lists[side][i] = &writer->marks[side][i];
    }
    writer->drawings[side] = (Ssr__Drawing){PROTOBUF_C_MESSAGE_INIT(&ssr__drawing__descriptor),
                                            side, count, writer->mark_lists[side]};
    return &writer->drawings[side];
}

bool ssr_write(ssr_writer *writer, const record *cycle)
{
    const record_detail *detail = cycle->detail;
    Ssr__Cycle message = SSR__CYCLE__INIT;
    NUMBERS(&message, poses, cycle->poses);
    NUMBERS(&message, world, detail->world);
    message.n_wheels = 2 * (size_t)SS_ROBOTS;
    message.wheels = (double *)cycle->wheels;
    message.n_score = SSR_SCORE_FIELDS;
    message.score = pack_score(writer, &detail->score);
    message.state = (uint32_t)cycle->state;
    message.owner = (uint32_t)cycle->owner;
    message.has_restarted = message.restarted = cycle->restarted;
    message.has_whistled = message.whistled = detail->whistled;
    message.n_events = (size_t)detail->events.count;
    message.events = pack_events(writer, &detail->events);
    message.placings = writer->placing_list;
    for (int i = 0; i < detail->placing_count; i++)
        message.placings[message.n_placings++] =
            pack_placing(&writer->placings[i], &detail->placings[i]);
    message.drawings = writer->drawing_list;
    for (colour side = YELLOW; side <= BLUE; side++)
        if (detail->canvases[side])
            message.drawings[message.n_drawings++] =
                pack_drawing(writer, side, detail->canvases[side]);
    uint32_t times[2];
    for (colour side = YELLOW; side <= BLUE; side++)
        times[side] = (uint32_t)ss_clamp(1e6 * detail->call_seconds[side], 0, UINT32_MAX);
    message.n_call_microseconds = 2;
    message.call_microseconds = times;
    return write_chunk(writer, &message, NULL);
}

bool ssr_finish(ssr_writer *writer, const match_ending *ending)
{
    if (!writer)
        return true;
    if (ending) {
        plain_text faults[2] = {plain(ending->faults[YELLOW]), plain(ending->faults[BLUE])};
        write_chunk(writer, NULL,
                    &(Ssr__Ending){PROTOBUF_C_MESSAGE_INIT(&ssr__ending__descriptor),
                                   SSR_SCORE_FIELDS, pack_score(writer, &ending->score),
                                   (size_t)ending->events.count,
                                   pack_events(writer, &ending->events), true, ending->abandoned, 2,
                                   (char *[]){faults[YELLOW].text, faults[BLUE].text}});
    }
    bool ok = close_stream(writer->stream);
    free(writer);
    return ok;
}
