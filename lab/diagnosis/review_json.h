/* A review as JSON, which is how it leaves a worker. Both parts have a field for each colour. */
#ifndef LAB_DIAGNOSIS_REVIEW_JSON_H
#define LAB_DIAGNOSIS_REVIEW_JSON_H

#include "diagnosis/review.h"

/* The counts by topic, small enough for a line of results. docs/formats.md describes them. */
json_t *json_causes(const review *self);

/* Shots and moments, with their drill starts. The first moments of each topic have a clip. */
json_t *json_evidence(const review *self, int clips_each);

/* The inverse of a moment's `start`. False if it has none. */
bool stored_start(const json_t *found, drill_start *start);

#endif
