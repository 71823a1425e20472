/* A regression suite: how to run each case, and what came out. docs/formats.md has its file. */
#ifndef LAB_REGRESSION_BASELINE_H
#define LAB_REGRESSION_BASELINE_H

#include "matches/match.h"
#include "os/output.h"
#include "recordings/clip.h"

typedef enum case_kind {
    MATCH_CASE,
    LOG_CASE,
    DRILL_CASE
} case_kind;

/* Ten wheel speeds a cycle in hundredths, or a success a trial. */
typedef struct case_outcome {
    int16_t *values;
    size_t count;
} case_outcome;

typedef struct suite_case {
    case_kind kind;
    char *subject; /* The opponent, the log or the scenario. */
    uint64_t seed;
    int size;             /* The cycles of a half, or the trials. */
    case_outcome outcome; /* Empty until it has been run. */
} suite_case;

typedef struct baseline {
    ss_game_settings game; /* Of these it keeps the rules, the noise and the delay. */
    error outdated;        /* Set if it was recorded under another version of the physics. */
    json_t *header;        /* As it was read, so that a field which someone has added stays. */
    suite_case *cases;
    int count;
} baseline;

bool baseline_read(baseline *suite, const char *path, error *problem);

/* It takes the place of any case with the same kind, subject and seed. */
void baseline_add(baseline *suite, case_kind kind, const char *subject, uint64_t seed, int size);

/* Every case must have been run. */
bool baseline_save(const baseline *suite, output *out, error *problem);

void baseline_free(baseline *suite);

/* A short name for reports, to be freed. */
char *case_name(const suite_case *item);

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
