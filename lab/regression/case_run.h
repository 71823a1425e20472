/* Running one case of a regression suite, and comparing what comes out with what did before. */
#ifndef LAB_REGRESSION_CASE_RUN_H
#define LAB_REGRESSION_CASE_RUN_H

#include "matches/match.h"
#include "recordings/clip.h"
#include "regression/baseline.h"

typedef struct case_run {
    error failure; /* How it differs from the baseline; empty if it does not. */
    bool faulted;  /* A team did, so the case was not measured. */
    clip replay;   /* The play in which it failed; the caller frees it. */
    long cycle;    /* Where in that it failed... */
    int robot;     /* ...and which robot did, or SS_NO_ROBOT. */
} case_run;

/* Leaves the new outcome in the case. Fails only on bad input. */
bool run_case(suite_case *item, const team_spec *team, const match_settings *settings,
              case_run *result, error *problem);

#endif
