/* A diagnosis, the differences between two, and what recordings show of a team's habits. */
#ifndef APP_REPORTS_DIAGNOSIS_REPORT_H
#define APP_REPORTS_DIAGNOSIS_REPORT_H

#include "diagnosis/recorded_play.h"
#include "reports/page.h"
#include "reports/report.h"

typedef struct diagnosis_view {
    const diagnosis *team;
    const diagnosis *old; /* Optional: an older version, whose figures stand beside the team's. */
    const char *drills;   /* Optional: the folder of its drill starts. */
    const char *module;   /* What to call the team in a command. */
    const json_t *header; /* Has the delay and the noise of its matches. */
} diagnosis_view;

/* The clips of its moments go on the page. */
json_t *json_diagnosis(const diagnosis_view *view, page *shown);
json_t *json_scouting(recorded_play *seen, page *shown);
json_t *json_differences(const diagnosis *new_one, const diagnosis *old_one);

/* Makes the diagnosis a part of the page's report, and gives its JSON, which the page owns. */
json_t *page_add_diagnosis(page *shown, const diagnosis_view *view);

/* `source` says where the matches are from, with their rules and delay. */
void print_diagnosis(const json_t *result, const char *source);
void print_differences(const json_t *differences);

#endif
