/* INI files as people type them, with line numbers for errors. */
#ifndef LAB_SETTINGS_INI_FILE_H
#define LAB_SETTINGS_INI_FILE_H

#include "text/error.h"

typedef struct ini_entry {
    const char *section, *key, *value; /* A section's own line has neither key nor value. */
    int line;
} ini_entry;

/* Give false and the cause to refuse an entry. File and line are added to it. */
typedef bool ini_visitor(const ini_entry *entry, void *context, error *problem);

bool read_ini(const char *path, ini_visitor *visit, void *context, error *problem);

/* For the `version` key of a format that we read up to version `newest`. */
bool check_ini_version(const char *text, int newest, error *problem);

#endif
