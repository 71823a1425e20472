/* A diagnosis, and the differences between two, on the terminal or as JSON. */
#ifndef APP_REPORTS_DIAGNOSIS_TEXT_H
#define APP_REPORTS_DIAGNOSIS_TEXT_H

#include "diagnosis/diagnosis.h"
#include "reports/phrase.h"

/* "a match", or "in all" where there was too little play for rates. */
const char *rate_unit(const diagnosis *self);

/* Such as "4.10 (3.22 to 5.08)". */
phrase rate_phrase(estimate rate);

/* How long, which robots and where. */
phrase row_detail(const diagnosis *self, const diagnosis_row *row);

phrase score_phrase(const diagnosis *self);

/* Whether chance alone would seldom make the two teams' rates differ so much. */
bool differs_clearly(estimate difference);

/* `source` says where the matches are from, with their rules and delay. */
void print_diagnosis(const diagnosis *self, const char *source);
json_t *json_diagnosis(const diagnosis *self);

void print_differences(const diagnosis *new_one, const diagnosis *old_one);
json_t *json_differences(const diagnosis *new_one, const diagnosis *old_one);

#endif
