/* A diagnosis on a page, with a clip for each of its first moments. */
#ifndef APP_REPORTS_DIAGNOSIS_PAGE_H
#define APP_REPORTS_DIAGNOSIS_PAGE_H

#include "diagnosis/diagnosis.h"
#include "reports/blocks.h"

typedef struct diagnosis_view {
    const diagnosis *team;
    const diagnosis *other; /* Optional: an older version, whose figures stand beside the team's. */
    const char *drills;     /* Optional: the folder of its drill starts. */
    const char *module;     /* What to call the team in a command. */
    const json_t *header;   /* Optional: has the delay and the noise that a drill should have. */
} diagnosis_view;

/* What costs the team goals. */
void add_costs(page *report, const diagnosis_view *view);

/* How it scores, and the map of shots. */
void add_scoring(page *report, const diagnosis_view *view);

/* Adds a copy of a packed clip, whose `cut` command tests that side. Gives its number. */
json_t *add_team_clip(page *report, json_t *packed, caption shown, colour side);

/* Gives a block what it needs to draw the field. */
json_t *with_field(json_t *block, ss_rules rules);

#endif
