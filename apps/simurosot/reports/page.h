/* A match as one self-contained HTML page. */
#ifndef APP_REPORTS_PAGE_H
#define APP_REPORTS_PAGE_H

#include <jansson.h>

#include "experiments/match.h"

enum {
    LONGEST_PAGE = 250000,
    PAGE_VALUES = 2 + 3 * SS_ROBOTS
};

typedef struct packed {
    char *letters;
    size_t count;
} packed;

typedef struct page {
    long cycles;
    packed poses;
    int values[PAGE_VALUES], changes[PAGE_VALUES]; /* Of the latest cycle. */
    packed marks;                                  /* A NUL after each cycle's. */
    json_t *labels, *events;
} page;

/* Start from a zeroed page. `canvases` may be NULL. Cycles past LONGEST_PAGE are left out. */
void page_add_cycle(page *replay, const frame *poses, const ss_canvas *const canvases[2]);

/* `kind` is a name such as "goal" or "keeper_charge". `scorer` is a colour, or -1. */
void page_add_event(page *replay, long cycle, const char *kind, int side, int scorer);

/* A watcher function whose context is a page. */
bool page_watch(void *context, record *cycle);

/* `names` is by colour. The page opens at cycle `start`. */
bool page_write(const page *replay, FILE *out, const char *const names[2], ss_rules rules,
                long start, error *problem);
bool page_save(const page *replay, const char *path, const char *const names[2], ss_rules rules,
               long start, error *problem);

void page_free(page *replay);

/* Copies one of the files in reports/page to the output. */
void write_page_part(FILE *out, const char *name);

#endif
