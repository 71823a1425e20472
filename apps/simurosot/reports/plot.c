#include "reports/plot.h"

#include <string.h>

#include "os/files.h"
#include "text/text.h"

#define LETTER_WIDTH 4.0

enum {
    PANEL_WIDTH = 260,
    PANEL_HEIGHT = 232,
    MARGIN = 20,
    FIELD_CENTRE = 120, /* Below the top of its panel. */
    CELL = 10,
    GHOST_EVERY = 6,
    KEY_STEPS = 5
};

bool plot_open(output *out, const char *path, error *problem)
{
    if (ENDS_WITH_ANY(path, ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff",
                      ".pdf", ".eps", ".ps", ".svgz"))
        return FAIL(problem, "%s: the picture is SVG, so its name should end in .svg", path);
    return output_open(out, path, "a drill's picture", problem);
}

void plot_begin(plot *picture, int teams, ss_rules rules)
{
    FILE *out = picture->out;
    int width = 2 * PANEL_WIDTH;
    int height = teams * PANEL_HEIGHT;
    const ss_physics *physics = ss_physics_of(rules);
    fprintf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' width='%d' height='%d' "
            "font-family='sans-serif' font-size='7'>\n<rect width='100%%' height='100%%' "
            "fill='white'/>\n<defs><g id='field' fill='none' stroke='#888' stroke-width='.5'>",
            width, height, 2 * width, 2 * height);
    double cut = ss_physics_constant(physics, SS_CORNER_CUT);
    for (int turn = 0; turn < 360; turn += 180)
        fprintf(out,
                "<path transform='rotate(%d)' d='M0-90H%gL110 %gV-20H%gV20H110V%gL%g 90H0Z"
                "M110-40H75V40H110M110-25H95V25H110'/>",
                turn, 110 - cut, cut - 90, 110 + ss_physics_constant(physics, SS_GOAL_DEPTH),
                90 - cut, 110 - cut);
    fputs("<circle r='25'/></g></defs>\n", out);
}

static void open_panel(const plot *picture, int column)
{
    fprintf(picture->out, "<g transform='translate(%d %d) scale(1 -1)' fill='none'>\n",
            column * PANEL_WIDTH + PANEL_WIDTH / 2, picture->row * PANEL_HEIGHT + FIELD_CENTRE);
}

static void close_panel(const plot *picture)
{
    fputs("<use href='#field'/></g>\n", picture->out);
}

static void draw_step(FILE *out, ss_vec from, ss_vec to, const char *ink)
{
    if (ss_distance(from, to) > 0.05)
        fprintf(out, "<path d='M%.1f %.1fL%.1f %.1f' stroke='%s' stroke-width='.7'/>\n", from.x,
                from.y, to.x, to.y, ink);
}

void plot_cycle(plot *picture, const trial *current, const record *cycle)
{
    const ss_world *world = &cycle->detail->world;
    if (current->index >= picture->path_trials)
        return;
    if (current->cycles == 0) {
        picture->previous = *world;
        fprintf(picture->out, "<circle cx='%.1f' cy='%.1f' r='2.5' fill='#e66100'/>\n",
                world->ball.position.x, world->ball.position.y);
    }
    bool ghost = current->cycles == 0 || (picture->path_trials == 1 && !cycle->detail->whistled &&
                                          current->cycles % GHOST_EVERY == 0);
    for (int i = 0; i < SS_ROBOTS; i++) {
        const ss_robot *robot = &world->robots[i];
        const char *ink = i < SS_TEAM_SIZE ? "#1a5fb4" : "#999";
        draw_step(picture->out, picture->previous.robots[i].position, robot->position, ink);
        if (ghost && ss_on_field(robot->position))
            fprintf(picture->out,
                    "<rect x='-4' y='-4' width='8' height='8' stroke='%s' stroke-width='.4' "
                    "transform='translate(%.1f %.1f) rotate(%.0f)'/>\n",
                    ink, robot->position.x, robot->position.y, robot->heading / DEGREE);
    }
    draw_step(picture->out, picture->previous.ball.position, world->ball.position, "#e66100");
    picture->previous = *world;
}

void plot_trial(plot *picture, const trial *done)
{
    int column =
        (int)ss_clamp((done->start.ball.position.x + SS_FIELD_X) / CELL, 0, MAP_COLUMNS - 1);
    int row = (int)ss_clamp((done->start.ball.position.y + SS_FIELD_Y) / CELL, 0, MAP_ROWS - 1);
    picture->cells[column][row].trials++;
    picture->cells[column][row].successes += done->success;
}

void plot_begin_team(plot *picture)
{
    memset(picture->cells, 0, sizeof picture->cells);
    open_panel(picture, 0);
}

/* From strong yellow to dark blue: no rate looks like the white of a cell with no trials. The tag
 * is left open. */
static void begin_cell(FILE *out, int x, int y, double rate)
{
    fprintf(out, "<rect x='%d' y='%d' width='%d' height='%d' fill='rgb(%.0f,%.0f,%.0f)'", x, y,
            CELL, CELL, 255 - 240 * rate, 190 - 130 * rate, 20 + 130 * rate);
}

static void draw_map(const plot *picture)
{
    open_panel(picture, 1);
    for (int cell = 0; cell < MAP_COLUMNS * MAP_ROWS; cell++) {
        int column = cell / MAP_ROWS;
        int row = cell % MAP_ROWS;
        tally here = picture->cells[column][row];
        if (here.trials == 0)
            continue;
        begin_cell(picture->out, CELL * column - 110, CELL * row - 90,
                   (double)here.successes / here.trials);
        fprintf(picture->out, "><title>%d of %d</title></rect>\n", here.successes, here.trials);
    }
    close_panel(picture);
}

/* A long text loses its start, where paths are alike, so that it keeps within the width. It is then
 * freed. */
static void write_text(FILE *out, int x, int y, int width, char *text)
{
    size_t skipped = (size_t)greater(0, (double)strlen(text) - width / LETTER_WIDTH);
    while ((text[skipped] & 0xC0) == 0x80)
        skipped++;
    fprintf(out, "<text x='%d' y='%d'>%s", x, y, skipped ? "..." : "");
    write_markup(out, text + skipped);
    fputs("</text>\n", out);
    free(text);
}

static void draw_key(FILE *out, int y)
{
    int x = PANEL_WIDTH + MARGIN;
    for (int step = 0; step < KEY_STEPS; step++, x += 36) {
        begin_cell(out, x, y, step / (KEY_STEPS - 1.0));
        fprintf(out, "/><text x='%d' y='%d'>%d%%</text>\n", x + CELL + 2, y + 8,
                100 * step / (KEY_STEPS - 1));
    }
    fprintf(out,
            "<rect x='%d' y='%d' width='%d' height='%d' fill='white' stroke='#888' "
            "stroke-width='.5'/><text x='%d' y='%d'>no trials</text>\n",
            x, y, CELL, CELL, x + CELL + 2, y + 8);
}

void plot_end_team(plot *picture, const char *team, const char *drill, const drill_result *result)
{
    FILE *out = picture->out;
    close_panel(picture);
    draw_map(picture);
    int top = picture->row++ * PANEL_HEIGHT;
    write_text(out, MARGIN, top + 13, 2 * (PANEL_WIDTH - MARGIN),
               format_text("%s in %s: success in %.1f%% of %d trials", team, file_name(drill),
                           100 * drill_success_rate(result).value, result->all.trials));
    write_text(out, MARGIN, top + 25, PANEL_WIDTH - MARGIN,
               format_text("Paths of home (blue), away (grey) and the ball (orange)"));
    write_text(out, PANEL_WIDTH + MARGIN, top + 25, PANEL_WIDTH - MARGIN,
               format_text("Success by where the ball starts"));
    draw_key(out, top + FIELD_CENTRE + 95);
}

void plot_end(plot *picture)
{
    fputs("</svg>\n", picture->out);
}
