/* The replay pages of the matches that a report keeps, and their list. */
#ifndef APP_REPORTS_KEPT_PAGES_H
#define APP_REPORTS_KEPT_PAGES_H

#include "diagnosis/series_review.h"
#include "reports/blocks.h"

/* Writes a page from each kept recording, and lists them on the index. */
bool write_kept_pages(page *index, const series_review *seen, error *problem);

/* The name of a kept match's page, to be freed. */
char *kept_page_name(long index);

#endif
