/* What a check of a module has found. */
#ifndef LAB_CHECKS_FINDINGS_H
#define LAB_CHECKS_FINDINGS_H

#include "players/binary.h"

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
    const char *rules; /* Their name, or NULL if the module was not run. */
    finding findings[16];
    int count;
} check_report;

/* Takes `detail` over. The fix is kept only if the grade calls for one. */
void add_finding(check_report *result, const char *name, grade level, char *detail,
                 const char *fix);
bool check_passed(const check_report *result);
void check_report_free(check_report *result);

#endif
