/* What a run of training has gained and lost: as text, as JSON, and as a page with its curves. */
#ifndef APP_REPORTS_TRAINING_REPORT_H
#define APP_REPORTS_TRAINING_REPORT_H

#include "training/gate.h"
#include "training/trainer.h"

typedef struct training_report {
    const training *run;
    gate gates[2]; /* Against the first network, and against another that the output held. */
    char *saved;   /* The file that has the new network. NULL while it learns. */
    char *ending;  /* A sentence on that. */
} training_report;

void print_training(const training_report *self);
json_t *json_training(const training_report *self);
bool save_training_page(const training_report *self, const char *path, error *problem);

#endif
