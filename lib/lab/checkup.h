/* Everything that can be found out about a module before a competition. */
#ifndef SS_LAB_CHECKUP_H
#define SS_LAB_CHECKUP_H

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

typedef struct checkup {
    architecture architecture;
    generation generation;
    finding findings[16];
    int count;
} checkup;

/* Fails only for a file that is no library at all. */
bool check_module(const char *module, const hosting *how, checkup *result, error *problem);

bool checkup_passed(const checkup *result);

void checkup_free(checkup *result);

/* Takes `detail` over. The fix is kept only if the grade calls for one. */
void add_finding(checkup *result, const char *name, grade level, char *detail, const char *fix);

/* The part that runs the module. */
void check_behaviour(const entrant *team, const hosting *how, checkup *result);

#endif
