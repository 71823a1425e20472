/* Running one case of a regression suite, and comparing what comes out with what did before. */
#ifndef APP_COMMANDS_CASE_RUN_H
#define APP_COMMANDS_CASE_RUN_H

#include "experiments/match.h"
#include "formats/baseline.h"
#include "reports/page.h"

typedef struct case_run {
    error failure; /* How it differs from the baseline; empty if it does not. */
    bool faulted;
    page replay; /* For a replay of the failure; the caller frees it... */
    long cycle;  /* ...and it should open here. */
} case_run;

/* Leaves the new outcome in the case. Fails only on bad input. */
bool run_case(suite_case *item, const team_spec *team, const match_settings *settings,
              case_run *result, error *problem);

#endif
