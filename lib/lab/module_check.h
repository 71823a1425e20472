/* Everything that can be found out about a module before a competition. */
#ifndef SS_LAB_MODULE_CHECK_H
#define SS_LAB_MODULE_CHECK_H

#include "lab/player.h"

typedef enum grade {
    PASSED,
    WARNED,
    FAILED
} grade;

typedef struct finding {
    const char *name;
    grade grade;
    char *detail;
    const char *fix; /* NULL when it passed. */
} finding;

typedef struct check_report {
    architecture architecture;
    generation generation;
    finding findings[16];
    int count;
} check_report;

/* Fails only for a file that is no library at all. */
bool check_module(const char *module, const hosting *how, check_report *result, error *problem);

bool check_passed(const check_report *result);

void check_report_free(check_report *result);

/* Takes `detail` over. The fix is kept only if the grade calls for one. */
void add_finding(check_report *result, const char *name, grade level, char *detail,
                 const char *fix);

/* The part that runs the module. */
void check_behaviour(const team_spec *team, const hosting *how, check_report *result);

#endif
