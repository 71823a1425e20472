/* How the matches of a knockout series were decided. */
#ifndef APP_REPORTS_KNOCKOUT_H
#define APP_REPORTS_KNOCKOUT_H

#include "series/series.h"

/* Both cover the first `teams` teams, and give nothing for any other series. */
void print_decisions(const series *run, int teams);
json_t *json_decisions(const series *run, int teams);

#endif
