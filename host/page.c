#include "page.h"

#include <stdlib.h>
#include <string.h>

#include "lab/files.h"
#include "lab/resources.h"
#include "physics/profile.h"
#include "report.h"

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

static int label_index(page *film, const char label[MARK_LABEL_SIZE])
{
    char text[MARK_LABEL_SIZE];
    snprintf(text, sizeof text, "%.*s", MARK_LABEL_SIZE - 1, label);
    film->labels = film->labels ? film->labels : json_object();
    json_t *known = json_object_get(film->labels, text);
    size_t count = json_object_size(film->labels);
    if (!known && count < MOST_LABELS)
        json_object_set_new_nocheck(film->labels, text, json_integer((json_int_t)count));
    return known ? (int)json_integer_value(known) : (int)count;
}

static void pack_mark(page *film, const mark *drawn, colour side)
{
    static const int points[] = {[MARK_POINT] = 1, [MARK_LINE] = 2, [MARK_ARC] = 2};
    if (drawn->kind < MARK_ROLE || drawn->kind > MARK_ARC)
        return;
    pack(&film->marks, 2 * drawn->kind + (int)side);
    if (drawn->kind <= MARK_POINT)
        pack(&film->marks, label_index(film, drawn->label));
    if (drawn->kind == MARK_ROLE)
        pack(&film->marks, (int)ss_clamp(drawn->values[0], 0, SS_TEAM_SIZE - 1));
    for (int i = 0; i < 2 * points[drawn->kind]; i++)
        pack(&film->marks, rounded((side == BLUE ? -4 : 4) * (double)drawn->values[i]));
    if (drawn->kind == MARK_ARC)
        pack(&film->marks, rounded(drawn->values[4] / DEGREE) + 180 * (int)side);
}

void page_add_cycle(page *film, const frame *poses, const ss_canvas *const canvases[2])
{
    if (film->cycles == LONGEST_PAGE)
        return;
    film->cycles++;
    int values[PAGE_VALUES] = {rounded(10 * poses->ball.x), rounded(10 * poses->ball.y)};
    for (int i = 0; i < SS_ROBOTS; i++) {
        values[2 + 3 * i] = rounded(10 * poses->robots[i].position.x);
        values[3 + 3 * i] = rounded(10 * poses->robots[i].position.y);
        values[4 + 3 * i] = rounded(poses->robots[i].heading / DEGREE);
    }
    /* Accelerations are small numbers, and so mostly take one letter. */
    for (int i = 0; i < PAGE_VALUES; i++) {
        pack(&film->poses, values[i] - film->values[i] - film->changes[i]);
        film->changes[i] = values[i] - film->values[i];
        film->values[i] = values[i];
    }
    for (int side = 0; side < 2; side++)
        for (int i = 0; canvases && canvases[side] && i < canvases[side]->count && i < MAX_MARKS;
             i++)
            pack_mark(film, &canvases[side]->marks[i], (colour)side);
    APPEND(film->marks.letters, film->marks.count, '\0');
}

void page_add_event(page *film, long cycle, const char *kind, int side, int scorer)
{
    film->events = film->events ? film->events : json_array();
    json_array_append_new(film->events, json_pack("{sI ss si si}", "cycle", (json_int_t)cycle,
                                                  "kind", kind, "side", side, "scorer", scorer));
}

bool page_watch(void *context, match_cycle *cycle)
{
    page *film = context;
    const ruling *made = cycle->ruling;
    if (made) {
        int scorer = made->costs_goal ? (int)other_side(made->against) : -1;
        int side = made->call == CALL_GOAL ? scorer : (int)made->against;
        page_add_event(film, film->cycles, call_names[made->call],
                       made->call > CALL_WALL_PUSHING ? -1 : side, scorer);
    }
    page_add_cycle(film, &cycle->record.poses, cycle->canvases);
    return true;
}

static json_t *json_page(const page *film, const char *const names[2], ss_rules rules, long start)
{
    long stride = 1 + (long)(film->marks.count > (size_t)film->cycles) *
                          (long)greater((double)film->cycles / MOST_MARKED_CYCLES,
                                        (double)film->marks.count / 800000);
    json_t *marks = json_array();
    const char *text = film->marks.letters;
    for (long cycle = 0; cycle < film->cycles && film->labels; cycle++, text += strlen(text) + 1)
        if (cycle % stride == 0)
            json_array_append_new(marks, json_string(text));
    json_t *labels = json_array();
    for (void *at = json_object_iter(film->labels); at;
         at = json_object_iter_next(film->labels, at))
        json_array_append_new(labels, json_text(json_object_iter_key(at)));
    const ss_physics *physics = ss_physics_of(rules);
    return json_pack("{s[oo] sI si sf sf ss% sI so so sO?}", "names", json_text(names[YELLOW]),
                     json_text(names[BLUE]), "start", (json_int_t)start, "rate",
                     physics->cycles_per_second, "corner", physics->corner_cut[0], "goalDepth",
                     physics->goal_depth, "poses", film->poses.letters ? film->poses.letters : "",
                     film->poses.count, "stride", (json_int_t)stride, "marks", marks, "labels",
                     labels, "events", film->events);
}

bool write_page_part(FILE *out, const char *name, error *problem)
{
    char *path = resource_path("host/page/%s", name);
    size_t size;
    char *text = read_file(path, 1 << 20, &size, problem);
    if (text)
        fwrite(text, 1, size, out);
    free(text);
    free(path);
    return !failed(problem);
}

bool page_write(const page *film, FILE *out, const char *const names[2], ss_rules rules, long start,
                error *problem)
{
    json_t *data = json_page(film, names, rules, start);
    char *text = json_dumps(data, JSON_COMPACT);
    json_decref(data);
    write_page_part(out, "head.html", problem);
    write_page_part(out, "replay.html", problem);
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
    write_page_part(out, "replay.js", problem);
    fputs("</script>\n", out);
    return !failed(problem);
}

bool page_save(const page *film, const char *path, const char *const names[2], ss_rules rules,
               long start, error *problem)
{
    output out;
    bool ok = output_open(&out, path, problem) &&
              page_write(film, out.file, names, rules, start, problem) &&
              output_commit(&out, problem);
    output_discard(&out);
    return ok;
}

void page_free(page *film)
{
    free(film->poses.letters);
    free(film->marks.letters);
    json_decref(film->labels);
    json_decref(film->events);
    *film = (page){0};
}
