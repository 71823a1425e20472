/* The fields of our JSON files, checked. These leave an earlier error alone, so that a run of them
 * needs one check. The error names the field, and the caller adds the place. */
#ifndef LAB_SETTINGS_JSON_FIELDS_H
#define LAB_SETTINGS_JSON_FIELDS_H

#include <jansson.h>
#include <stdint.h>

#include "text/error.h"

#define LARGEST_SEED (INT64_C(1) << 53)

/* For files of Simuro5v5, whose own reader ignores the case of keys. NULL if it is missing. */
const json_t *field_in_any_case(const json_t *object, const char *key);

/* 7.0 counts as 7, since some tools write every number so. */
int64_t stored_whole(const json_t *object, const char *key, int64_t low, int64_t high,
                     error *problem);
const char *stored_text(const json_t *object, const char *key, error *problem);
bool stored_truth(const json_t *object, const char *key, error *problem);

/* The index of the field's text among the names; 0 on an error. */
int stored_choice(const json_t *object, const char *key, const char *const *names, int count,
                  error *problem);

/* Checks the fields `format` and `version`, for a format that we read up to version `newest`. */
bool stored_format(const json_t *object, const char *format, int newest, error *problem);

/* A path need not be UTF-8, as JSON must. One that is not also gets a field KEY_bytes, a list of
 * numbers. The result of stored_path is to be freed. */
void store_path(json_t *object, const char *key, const char *path);
char *stored_path(const json_t *object, const char *key, error *problem);

/* Whether a set, which starts as NULL, holds a hash. It does afterwards. */
bool is_repeat(json_t **seen, uint64_t hash);

/* A whole text as JSON, or NULL and an error that names the file. */
json_t *parse_json(const char *path, const char *text, size_t flags, error *problem);

/* For writing: any bytes as a JSON string, and any number, with null for NaN. */
json_t *json_text(const char *text);
json_t *json_measure(double value);

#endif
