/* Drills as SVG pictures. */
#ifndef APP_REPORTS_PLOT_H
#define APP_REPORTS_PLOT_H

#include "drills/drill.h"
#include "os/output.h"

enum {
    MAP_COLUMNS = 22,
    MAP_ROWS = 18
};

/* For each team, its first paths and a map of success by the ball's start. */
typedef struct plot {
    FILE *out;
    int path_trials; /* How many trials get their paths drawn. */
    int row;
    ss_world previous;
    tally cells[MAP_COLUMNS][MAP_ROWS];
} plot;

/* As output_open, but a name that promises another kind of picture is refused. */
bool plot_open(output *out, const char *path, error *problem);

void plot_begin(plot *picture, int teams, ss_rules rules);
void plot_begin_team(plot *picture);
void plot_cycle(plot *picture, const trial *current, const record *cycle);
void plot_trial(plot *picture, const trial *done);
void plot_end_team(plot *picture, const char *team, const char *drill, const drill_result *result);
void plot_end(plot *picture);

#endif
