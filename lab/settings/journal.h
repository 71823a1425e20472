/* A JSON Lines file that is only ever added to, and so survives any interruption. Its first line
 * says what the run is; a last line that was cut off does not count. */
#ifndef LAB_SETTINGS_JOURNAL_H
#define LAB_SETTINGS_JOURNAL_H

#include <jansson.h>
#include <stdint.h>
#include <stdio.h>

#include "text/error.h"

enum {
    JOURNAL_VERSION = 1
};

typedef struct journal {
    FILE *file;
    const char *path;
    json_t *header; /* NULL in a new file. */
    long line;
    int64_t whole_bytes;
    bool unended; /* The last entry lacks its newline. */
} journal;

/* For writing, it is created if need be and locked. `format` is what its header must say. */
bool journal_open(journal *log, const char *path, const char *format, bool writing, error *problem);

/* The next entry, to be freed. NULL at the end or on an error. */
json_t *journal_read(journal *log, error *problem);

/* Only after reading to the end. */
bool journal_append(journal *log, const json_t *entry, error *problem);

/* Writes the header to a new file, and otherwise checks that it is the same. */
bool journal_agree(journal *log, const json_t *header, error *problem);

void journal_close(journal *log);

#endif
