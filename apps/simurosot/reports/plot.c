#include "reports/plot.h"

#include <string.h>

#include "os/text.h"

enum {
    PANEL_WIDTH = 252,
    PANEL_HEIGHT = 204,
    CELL = 10,
    GHOST_EVERY = 6
};

void plot_begin(plot *picture, int teams)
{
    fprintf(
        picture->out,
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' width='%d' "
        "font-family='sans-serif' font-size='7'>\n<rect width='100%%' height='100%%' "
        "fill='white'/>\n"
        "<defs><g id='field' fill='none' stroke='#888' stroke-width='.5'>"
        "<path fill='#f1f7f1' d='M-99-90H99L110-79V-20H120V20H110V79L99 90H-99L-110 "
        "79V20H-120V-20H-110V-79Z'/>"
        "<path "
        "d='M0-90V90M110-40H75V40H110M110-25H95V25H110M-110-40H-75V40H-110M-110-25H-95V25H-110'/>"
        "<circle r='25'/></g></defs>\n",
        2 * PANEL_WIDTH, teams * PANEL_HEIGHT, 4 * PANEL_WIDTH);
}

static void open_panel(const plot *picture, int column)
{
    fprintf(picture->out,
            "<g transform='translate(%d %d) scale(1 -1)' fill='none'><use href='#field'/>\n",
            column * PANEL_WIDTH + PANEL_WIDTH / 2,
            picture->row * PANEL_HEIGHT + PANEL_HEIGHT / 2 + 7);
}

static void draw_step(FILE *out, ss_vec from, ss_vec to, const char *ink)
{
    if (ss_distance(from, to) > 0.05)
        fprintf(out, "<path d='M%.1f %.1fL%.1f %.1f' stroke='%s' stroke-width='.7'/>\n", from.x,
                from.y, to.x, to.y, ink);
}

static void draw_cycle(void *context, const trial *current, const record *cycle)
{
    const ss_world *world = &cycle->detail->world;
    plot *picture = context;
    if (current->index >= picture->path_trials)
        return;
    if (current->cycles == 0) {
        picture->previous = *world;
        fprintf(picture->out, "<circle cx='%.1f' cy='%.1f' r='2.5' fill='#e66100'/>\n",
                world->ball.position.x, world->ball.position.y);
    }
    bool ghost =
        current->cycles == 0 || (picture->path_trials == 1 && current->cycles % GHOST_EVERY == 0);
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

static void count_trial(void *context, const trial *done)
{
    plot *picture = context;
    int column =
        (int)ss_clamp((done->start.ball.position.x + SS_FIELD_X) / CELL, 0, MAP_COLUMNS - 1);
    int row = (int)ss_clamp((done->start.ball.position.y + SS_FIELD_Y) / CELL, 0, MAP_ROWS - 1);
    picture->tries[column][row]++;
    picture->successes[column][row] += done->success;
}

void plot_begin_team(plot *picture, drill_settings *settings)
{
    memset(picture->tries, 0, sizeof picture->tries);
    memset(picture->successes, 0, sizeof picture->successes);
    settings->on_cycle = draw_cycle;
    settings->on_trial = count_trial;
    settings->context = picture;
    open_panel(picture, 0);
}

void plot_end_team(plot *picture, const char *name, double success_rate)
{
    FILE *out = picture->out;
    fputs("</g>\n", out);
    open_panel(picture, 1);
    for (int cell = 0; cell < MAP_COLUMNS * MAP_ROWS; cell++) {
        int column = cell / MAP_ROWS;
        int row = cell % MAP_ROWS;
        int tries = picture->tries[column][row];
        double rate = (double)picture->successes[column][row] / greater(1, tries);
        if (tries > 0)
            fprintf(out,
                    "<rect x='%d' y='%d' width='%d' height='%d' "
                    "fill='rgb(%.0f,%.0f,%.0f)'><title>%d of %d</title></rect>\n",
                    CELL * column - 110, CELL * row - 90, CELL, CELL, 250 - 224 * rate,
                    215 - 120 * rate, 160 + 20 * rate, picture->successes[column][row], tries);
    }
    int top = picture->row++ * PANEL_HEIGHT + 13;
    fprintf(out, "</g>\n<text x='16' y='%d'>", top);
    write_markup(out, name);
    fputs(" in ", out);
    write_markup(out, picture->drill->name);
    fprintf(out,
            ": paths of robot (blue) and ball (orange)</text>\n"
            "<text x='%d' y='%d'>Success by the ball's start, pale 0 to dark 100%%; overall "
            "%.1f%%</text>\n",
            PANEL_WIDTH + 16, top, 100 * success_rate);
}

void plot_end(plot *picture)
{
    fputs("</svg>\n", picture->out);
}
