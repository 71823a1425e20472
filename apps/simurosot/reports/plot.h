/* A drill as SVG: for each team, its first paths and a map of success by the ball's start. */
#ifndef APP_REPORTS_PLOT_H
#define APP_REPORTS_PLOT_H

#include "experiments/drill.h"

enum {
    MAP_COLUMNS = 22,
    MAP_ROWS = 18
};

typedef struct plot {
    FILE *out;
    int path_trials; /* How many trials get their paths drawn. */
    const scenario *drill;
    int row;
    ss_world previous;
    int tries[MAP_COLUMNS][MAP_ROWS], successes[MAP_COLUMNS][MAP_ROWS];
} plot;

void plot_begin(plot *picture, int teams);

/* Makes the settings report to the plot. */
void plot_begin_team(plot *picture, drill_settings *settings);
void plot_end_team(plot *picture, const char *name, double success_rate);

void plot_end(plot *picture);

#endif
