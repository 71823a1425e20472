/* A comparison's figures and verdict, on the terminal or as JSON. */
#ifndef APP_REPORTS_COMPARISON_H
#define APP_REPORTS_COMPARISON_H

#include "cli/cli.h"
#include "diagnosis/diagnosis.h"
#include "reports/phrase.h"
#include "series/comparison.h"

phrase comparison_outcome(const comparison *total, const series *run);
phrase comparison_margin(const comparison *total);
phrase comparison_verdict(const comparison *total, const series *run);

/* `teams` holds both versions' diagnoses. It or they may be NULL. Gives the exit status. */
int report_comparison(const series *run, diagnosis *const teams[2], const arguments *given);

#endif
