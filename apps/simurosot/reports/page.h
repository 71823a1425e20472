/* One self-contained HTML page that replays one or more clips. A clip takes about 60 bytes a cycle
 * there. */
#ifndef APP_REPORTS_PAGE_H
#define APP_REPORTS_PAGE_H

#include "recordings/clip.h"

#define PAGE_FILE "a page"

/* How a page presents a clip. Every field may be left out. */
typedef struct caption {
    const char *title;     /* In the list of clips. */
    const char *group;     /* A heading in that list. */
    int rank;              /* Lower ranks come first, and the page opens with the first clip. */
    long cycle;            /* Where the clip opens. The robot of its first note is selected. */
    const char *recording; /* A file with the same cycles, for the page's `cut` command. */
} caption;

/* Start from a zeroed page. */
typedef struct page {
    const char *title; /* Optional. */
    const char *alert; /* Optional: what is missing. It comes before all else. */
    const char *back;  /* Optional: the address of a page that lists this one. */
    bool side_by_side; /* Show the first two clips together. */
    json_t *clips;
    json_t *report; /* Optional: what page/report.js shows above the replay. It is taken over. */
} page;

void page_add(page *replay, const clip *play, caption shown);

/* Adds a copy of what clip_pack made, whose `cut` command tests that side. Gives its number, which
 * counts from 1. */
json_t *page_add_excerpt(page *replay, json_t *packed, caption shown, colour tested);

/* Adds two playings of one fixture, side by side, and opens where they part. Gives that cycle, or
 * -1 if they never do. */
long page_add_pair(page *replay, clip plays[2], const char *const recordings[2]);

/* A recording is data, so its name for a team goes into a command only if that names a built-in
 * team or a module or script that is here. Otherwise this gives arcshot. */
const char *team_for_drills(const char *name);

void page_write(const page *replay, FILE *out);
bool page_save(const page *replay, const char *path, const char *kind, error *problem);
void page_free(page *replay);

#endif
