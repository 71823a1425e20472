/* What a team is like: its options, and what its checks have found. */
#include <string.h>

#include "reports/report.h"
#include "text/text.h"

void write_options(FILE *out, const team_info *info, const double *values)
{
    fprintf(out, "version = %d\n%s", OPTIONS_VERSION,
            info->parameter_count ? "# To change a default, remove the # before its name.\n"
                                  : "# This team has no parameters.\n");
    for (int i = 0; i < info->parameter_count; i++) {
        const parameter_info *row = &info->parameters[i];
        if (strcmp(row->unit, "retired") == 0 && values[i] == row->value)
            continue;
        fprintf(out, "\n# %s (%s, %g to %g)\n%s%s = %.10g\n", plain(row->help).text,
                plain(row->unit).text, row->low, row->high, values[i] == row->value ? "# " : "",
                plain(row->name).text, values[i]);
    }
}

const char *const grade_names[3] = {"ok", "warning", "failed"};

void print_findings(const check_report *result, grade least)
{
    for (int i = 0; i < result->count; i++) {
        const finding *found = &result->findings[i];
        if (found->grade >= least)
            printf("%-8s%-15s%s\n", grade_names[found->grade], found->name,
                   plain(found->detail).text);
        if (found->grade >= least && found->fix)
            printf("%-8s%-15s%s\n", "", "  to fix:", found->fix);
    }
}
