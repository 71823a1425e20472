/* A comparison's figures and verdict, on the terminal or as JSON. */
#ifndef APP_REPORTS_COMPARISON_H
#define APP_REPORTS_COMPARISON_H

#include "cli/cli.h"
#include "experiments/comparison.h"

/* Gives the exit status. */
int report_comparison(const series *run, const arguments *given);

#endif
