/* INI files as people type them, with line numbers for errors. */
#ifndef LAB_SETTINGS_INI_FILE_H
#define LAB_SETTINGS_INI_FILE_H

#include "text/error.h"

typedef struct ini_entry {
    const char *section, *key, *value; /* A section's own line has neither key nor value. */
    int line;
    struct known_keys *known; /* Starts zeroed. */
} ini_entry;

typedef struct known_keys {
    int count;
    const char *names[64];
} known_keys;

/* Give false and the cause to refuse an entry. File and line are added to it. */
typedef bool ini_visitor(const ini_entry *entry, void *context, error *problem);

bool read_ini(const char *path, ini_visitor *visit, void *context, error *problem);

/* A reader asks for each key that it knows, and refuses any other. That error lists those for which
 * it has asked. A section's own line is not refused. */
bool is_key(const ini_entry *entry, const char *name);
bool refuse_key(const ini_entry *entry, error *problem);

/* The entry's value. On an error they give the lowest that is allowed. */
double ini_number(const ini_entry *entry, double low, double high, error *problem);
int ini_whole(const ini_entry *entry, int low, int high, error *problem);
int ini_choice(const ini_entry *entry, const char *const *names, int count, error *problem);
bool ini_truth(const ini_entry *entry, error *problem); /* yes or no */

/* For the `version` key of a format that we read up to version `newest`. */
bool check_ini_version(const char *text, int newest, error *problem);

#endif
