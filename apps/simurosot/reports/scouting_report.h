/* A team's habits on a page, in the terminal and as JSON. */
#ifndef APP_REPORTS_SCOUTING_REPORT_H
#define APP_REPORTS_SCOUTING_REPORT_H

#include "diagnosis/scouting.h"
#include "reports/blocks.h"
#include "reports/phrase.h"

void add_scouting(page *report, scouting *notes, ss_rules rules);
phrase keeper_phrase(keeping *habits);
json_t *json_scouting(scouting *notes);

#endif
