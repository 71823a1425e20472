/* What a team's process prints. */
#ifndef LAB_PLAYERS_PRINTED_H
#define LAB_PLAYERS_PRINTED_H

#include "os/process.h"

typedef struct printed {
    bool shown; /* Passed on to standard error. */
    size_t total;
    char *text; /* The latest: at least its last megabyte. */
    size_t size;
} printed;

/* Adds what the process has printed so far, without waiting. */
void printed_collect(printed *self, process *from);

/* The last whole lines that fit, each ending in a newline. */
void printed_last_lines(const printed *self, char *out, size_t capacity);

/* Adds it all to a file in one piece, under a heading, so that parallel matches do not mix. */
bool printed_save(const printed *self, const char *path, const char *heading);

#endif
