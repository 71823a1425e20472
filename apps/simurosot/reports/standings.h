/* A tournament's table, on the terminal or as JSON. */
#ifndef APP_REPORTS_STANDINGS_H
#define APP_REPORTS_STANDINGS_H

#include "cli/cli.h"
#include "experiments/standings.h"

/* Gives the exit status. */
int report_tournament(const series *run, const arguments *given);

#endif
