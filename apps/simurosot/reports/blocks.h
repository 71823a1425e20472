/* The parts of a report, as page/report.js shows them. All text is copied, and stays text. */
#ifndef APP_REPORTS_BLOCKS_H
#define APP_REPORTS_BLOCKS_H

#include "reports/page.h"

json_t *json_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* Adds a block and gives it, for its `head` and `rows`, its `findings` or its `shots`. The title
 * may be NULL. `line` is taken over, and may be NULL too. */
json_t *add_block(page *report, const char *title, json_t *line);

/* Appends to a list in an object, which is made if need be. The item is taken over. */
void add_item(json_t *object, const char *list, json_t *item);

/* A table's cell. `text` is taken over. `href` and `tone` ("good", "bad", "faint") may be NULL. */
json_t *json_cell(json_t *text, const char *href, const char *tone);

#endif
