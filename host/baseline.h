/* One case of a regression suite: a match, a log or a drill, as a JSON object that holds both
 * how to run it and what came out. docs/formats.md describes it. */
#ifndef HOST_BASELINE_H
#define HOST_BASELINE_H

#include "page.h"

typedef struct case_run {
    json_t *fresh; /* The case with what came out this time. */
    error failure; /* How that differs from the baseline; empty if it does not. */
    bool faulted;
    page film;  /* For a replay of the failure... */
    long cycle; /* ...which should open here. */
} case_run;

/* A short name for reports, to be freed. */
char *case_name(const json_t *stored);

/* Fails only on bad input. */
bool run_case(const json_t *stored, const entrant *team, const match_settings *settings,
              case_run *result, error *problem);

void case_run_free(case_run *result);

#endif
