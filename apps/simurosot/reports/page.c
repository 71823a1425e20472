#include "reports/page.h"

#include <string.h>

#include "diagnosis/series_review.h"
#include "embedded/embedded.h"
#include "os/files.h"
#include "os/output.h"
#include "text/text.h"

/* Each comes after those that it imports. */
static const char *const scripts[] = {
    "dom.js",      "clip.js",     "wording.js",  "pitch.js",  "labels.js", "heat.js",
    "field.js",    "playback.js", "stage.js",    "events.js", "plots.js",  "inspector.js",
    "controls.js", "cut.js",      "findings.js", "report.js", "main.js"};

static json_t *json_optional(const char *text)
{
    return text ? json_text(text) : NULL;
}

const char *team_for_drills(const char *name)
{
    bool is_code = ENDS_WITH_ANY(name, ".so", ".dll", ".py");
    return (is_built_in_team(name) && !strchr(name, ' ')) || (is_code && is_file(name)) ? name
                                                                                        : "arcshot";
}

static void add_packed(page *replay, json_t *packed, caption shown)
{
    const char *names[2] = {"", ""};
    json_unpack(json_object_get(packed, "names"), "[ss]", &names[YELLOW], &names[BLUE]);
    json_object_update_new(
        packed, json_pack("{s[ss] so* so* si sI so*}", "teams", team_for_drills(names[YELLOW]),
                          team_for_drills(names[BLUE]), "title", json_optional(shown.title),
                          "group", json_optional(shown.group), "rank", shown.rank, "opens",
                          (json_int_t)shown.cycle, "recording", json_optional(shown.recording)));
    replay->clips = replay->clips ? replay->clips : json_array();
    json_array_append_new(replay->clips, packed);
}

void page_add(page *replay, const clip *play, caption shown)
{
    add_packed(replay, clip_pack(play, 0, play->count), shown);
}

json_t *page_add_excerpt(page *replay, json_t *packed, caption shown, colour tested)
{
    json_t *copy = json_copy(packed);
    json_object_set_new(copy, "tested", json_integer(tested));
    add_packed(replay, copy, shown);
    return json_integer((json_int_t)json_array_size(replay->clips));
}

long page_add_pair(page *replay, clip plays[2], const char *const recordings[2])
{
    int robot;
    long cycle = clips_part(&plays[0], &plays[1], &robot);
    replay->side_by_side = true;
    for (int i = 0; i < 2; i++) {
        long opens = cycle < 0 ? 0 : cycle;
        add_note(plays[i].events, opens, robot,
                 cycle < 0 ? "The two are the same throughout" : "The two part here");
        page_add(replay, &plays[i], (caption){.cycle = opens, .recording = recordings[i]});
    }
    return cycle;
}

/* A page cannot import from a file, so the modules become one, without their import lines. */
static void write_script(FILE *out, const char *text)
{
    for (size_t length; *text; text += length) {
        length = strcspn(text, "\n");
        length += text[length] != '\0';
        if (strncmp(text, "import ", strlen("import ")) != 0)
            fwrite(text, 1, length, out);
    }
}

/* No name can end the script if there is no '<' in it. */
static int write_data(const char *text, size_t size, void *out)
{
    for (const char *bracket; (bracket = memchr(text, '<', size)); text = bracket + 1) {
        fwrite(text, 1, (size_t)(bracket - text), out);
        fputs("\\u003c", out);
        size -= (size_t)(bracket + 1 - text);
    }
    fwrite(text, 1, size, out);
    return 0;
}

void page_write(const page *replay, FILE *out)
{
    json_t *data =
        json_pack("{so* so* so* sb sO* sO*}", "alert", json_optional(replay->alert), "title",
                  json_optional(replay->title), "back", json_optional(replay->back), "sideBySide",
                  replay->side_by_side, "report", replay->report, "clips", replay->clips);
    fprintf(out, "%s<style>\n%s</style>\n%s<script id=\"data\" type=\"application/json\">",
            embedded_text("reports/page", "head.html"), embedded_text("reports/page", "style.css"),
            embedded_text("reports/page", "replay.html"));
    json_dump_callback(data, write_data, out, JSON_COMPACT | JSON_REAL_PRECISION(6));
    json_decref(data);
    fputs("</script>\n<script type=\"module\">\n", out);
    for (int i = 0; i < COUNT_OF(scripts); i++)
        write_script(out, embedded_text("reports/page", scripts[i]));
    fputs("</script>\n", out);
}

bool page_save(const page *replay, const char *path, const char *kind, error *problem)
{
    output out;
    if (!output_open(&out, path, kind, problem))
        return false;
    page_write(replay, out.file);
    return output_commit(&out, problem);
}

void page_free(page *replay)
{
    json_decref(replay->clips);
    json_decref(replay->report);
    *replay = (page){0};
}
