/* Reading one long list of a JSON file an entry at a time, in little memory. The file is an object,
 * and the list is one of its fields. */
#ifndef LAB_RECORDINGS_JSON_LIST_H
#define LAB_RECORDINGS_JSON_LIST_H

#include <jansson.h>
#include <stdio.h>

#include "text/error.h"

typedef struct json_list {
    long line;  /* Where the latest entry began. */
    long count; /* Entries read so far. */
    bool cut_short;

    FILE *file;
    long next_line;
    size_t entry_size;
    size_t start, end; /* The part of `text` that is still to be read. */
    char text[1 << 16];
} json_list;

/* Reads up to the list's first entry. The key may be in any letter case. */
bool json_list_open(json_list *list, FILE *file, const char *key, error *problem);

/* The next entry, to be freed. NULL at the end of the list or of the file, or on an error. */
json_t *json_list_next(json_list *list, error *problem);

#endif
