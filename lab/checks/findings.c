#include "checks/findings.h"

#include <stdlib.h>

void add_finding(check_report *result, const char *name, grade level, char *detail, const char *fix)
{
    result->findings[result->count++] =
        (finding){name, level, detail, level == PASSED ? NULL : fix};
}

bool check_passed(const check_report *result)
{
    for (int i = 0; i < result->count; i++)
        if (result->findings[i].grade == FAILED)
            return false;
    return true;
}

void check_report_free(check_report *result)
{
    for (int i = 0; i < result->count; i++)
        free(result->findings[i].detail);
    result->count = 0;
}
