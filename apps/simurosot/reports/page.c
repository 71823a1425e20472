#include "reports/page.h"

#include <stdlib.h>
#include <string.h>

#include "embedded/embedded.h"
#include "formats/file_kinds.h"
#include "physics/profile.h"
#include "reports/report.h"

/* Marks are thinned out to this many cycles' worth, which keeps a page under 3 MB. */
enum {
    MOST_MARKED_CYCLES = 6000,
    MOST_LABELS = 200,
    FAR_AWAY = 3000
};

/* Five bits a letter, least first, with the sign in the lowest bit; replay.js reads it. */
static void pack(packed *text, int value)
{
    unsigned bits = value < 0 ? 2 * (unsigned)-value - 1 : 2 * (unsigned)value;
    for (; bits >= 32; bits /= 32)
        APPEND(text->letters, text->count, (char)('_' + bits % 32));
    APPEND(text->letters, text->count, (char)('?' + bits));
}

static int rounded(double value)
{
    return (int)lround(limit(value, FAR_AWAY));
}

static int label_index(page *replay, const char label[MARK_LABEL_SIZE])
{
    char text[MARK_LABEL_SIZE];
    snprintf(text, sizeof text, "%.*s", MARK_LABEL_SIZE - 1, label);
    replay->labels = replay->labels ? replay->labels : json_object();
    json_t *known = json_object_get(replay->labels, text);
    size_t count = json_object_size(replay->labels);
    if (!known && count < MOST_LABELS)
        json_object_set_new_nocheck(replay->labels, text, json_integer((json_int_t)count));
    return known ? (int)json_integer_value(known) : (int)count;
}

static void pack_mark(page *replay, const mark *drawn, colour side)
{
    static const int points[] = {[MARK_POINT] = 1, [MARK_LINE] = 2, [MARK_ARC] = 2};
    if (drawn->kind < MARK_ROLE || drawn->kind > MARK_ARC)
        return;
    pack(&replay->marks, 2 * drawn->kind + (int)side);
    if (drawn->kind <= MARK_POINT)
        pack(&replay->marks, label_index(replay, drawn->label));
    if (drawn->kind == MARK_ROLE)
        pack(&replay->marks, (int)ss_clamp(drawn->values[0], 0, SS_TEAM_SIZE - 1));
    for (int i = 0; i < 2 * points[drawn->kind]; i++)
        pack(&replay->marks, rounded((side == BLUE ? -4 : 4) * (double)drawn->values[i]));
    if (drawn->kind == MARK_ARC)
        pack(&replay->marks, rounded(drawn->values[4] / DEGREE) + 180 * (int)side);
}

void page_add_cycle(page *replay, const frame *poses, const ss_canvas *const canvases[2])
{
    if (replay->cycles == LONGEST_PAGE)
        return;
    replay->cycles++;
    int values[PAGE_VALUES] = {rounded(10 * poses->ball.x), rounded(10 * poses->ball.y)};
    for (int i = 0; i < SS_ROBOTS; i++) {
        values[2 + 3 * i] = rounded(10 * poses->robots[i].position.x);
        values[3 + 3 * i] = rounded(10 * poses->robots[i].position.y);
        values[4 + 3 * i] = rounded(poses->robots[i].heading / DEGREE);
    }
    /* Accelerations are small numbers, and so mostly take one letter. */
    for (int i = 0; i < PAGE_VALUES; i++) {
        pack(&replay->poses, values[i] - replay->values[i] - replay->changes[i]);
        replay->changes[i] = values[i] - replay->values[i];
        replay->values[i] = values[i];
    }
    for (int side = 0; side < 2; side++)
        for (int i = 0; canvases && canvases[side] && i < canvases[side]->count && i < MAX_MARKS;
             i++)
            pack_mark(replay, &canvases[side]->marks[i], (colour)side);
    APPEND(replay->marks.letters, replay->marks.count, '\0');
}

void page_add_event(page *replay, long cycle, const char *kind, int side, int scorer)
{
    replay->events = replay->events ? replay->events : json_array();
    json_array_append_new(replay->events, json_pack("{sI ss si si}", "cycle", (json_int_t)cycle,
                                                    "kind", kind, "side", side, "scorer", scorer));
}

bool page_watch(void *context, record *cycle)
{
    page *replay = context;
    const event_list *events = &cycle->detail->events;
    for (const ss_event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == SS_EVENT_GOAL)
            page_add_event(replay, replay->cycles, "goal", (int)event->side, (int)event->side);
        else if (event->kind == SS_EVENT_FOUL || event->kind == SS_EVENT_STOPPAGE)
            page_add_event(replay, replay->cycles, reason_names[event->reason],
                           event->kind == SS_EVENT_FOUL ? (int)event->side : -1, -1);
    }
    page_add_cycle(replay, &cycle->poses, cycle->detail->canvases);
    return true;
}

static json_t *json_page(const page *replay, const char *const names[2], ss_rules rules, long start)
{
    long stride = 1 + (long)(replay->marks.count > (size_t)replay->cycles) *
                          (long)greater((double)replay->cycles / MOST_MARKED_CYCLES,
                                        (double)replay->marks.count / 800000);
    json_t *marks = json_array();
    const char *text = replay->marks.letters;
    for (long cycle = 0; cycle < replay->cycles && replay->labels;
         cycle++, text += strlen(text) + 1)
        if (cycle % stride == 0)
            json_array_append_new(marks, json_string(text));
    json_t *labels = json_array();
    for (void *at = json_object_iter(replay->labels); at;
         at = json_object_iter_next(replay->labels, at))
        json_array_append_new(labels, json_text(json_object_iter_key(at)));
    const ss_physics *physics = ss_physics_of(rules);
    return json_pack(
        "{s[oo] sI si sf sf ss% sI so so sO?}", "names", json_text(names[YELLOW]),
        json_text(names[BLUE]), "start", (json_int_t)start, "rate", physics->cycles_per_second,
        "corner", physics->corner_cut[0], "goalDepth", physics->goal_depth, "poses",
        replay->poses.letters ? replay->poses.letters : "", replay->poses.count, "stride",
        (json_int_t)stride, "marks", marks, "labels", labels, "events", replay->events);
}

void write_page_part(FILE *out, const char *name)
{
    fputs(embedded_text("reports/page", name), out);
}

bool page_write(const page *replay, FILE *out, const char *const names[2], ss_rules rules,
                long start, error *problem)
{
    json_t *data = json_page(replay, names, rules, start);
    char *text = json_dumps(data, JSON_COMPACT);
    json_decref(data);
    write_page_part(out, "head.html");
    write_page_part(out, "replay.html");
    fputs("<script id=\"match\" type=\"application/json\">", out);
    /* No name can end the script if there is no '<' in it. */
    for (const char *at = text; *at; at++) {
        if (*at == '<')
            fputs("\\u003c", out);
        else
            fputc(*at, out);
    }
    free(text);
    fputs("</script>\n<script type=\"module\">\n", out);
    write_page_part(out, "replay.js");
    fputs("</script>\n", out);
    return !failed(problem);
}

bool page_save(const page *replay, const char *path, const char *const names[2], ss_rules rules,
               long start, error *problem)
{
    output out;
    bool ok = output_open(&out, path, &page_file, problem) &&
              page_write(replay, out.file, names, rules, start, problem) &&
              output_commit(&out, problem);
    output_discard(&out);
    return ok;
}

void page_free(page *replay)
{
    free(replay->poses.letters);
    free(replay->marks.letters);
    json_decref(replay->labels);
    json_decref(replay->events);
    *replay = (page){0};
}
