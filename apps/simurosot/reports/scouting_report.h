/* What recordings show of a team: which were used, and its habits. */
#ifndef APP_REPORTS_SCOUTING_REPORT_H
#define APP_REPORTS_SCOUTING_REPORT_H

#include "diagnosis/recorded_play.h"
#include "reports/blocks.h"
#include "reports/phrase.h"

/* How many recordings count, and their settings. */
phrase recordings_phrase(const recorded_play *seen);

void add_scouting(page *report, recorded_play *seen);
json_t *json_scouting(recorded_play *seen);

#endif
