/* A comparison or a tournament as a folder of pages, recordings and drill starts. */
#ifndef APP_REPORTS_SERIES_PAGES_H
#define APP_REPORTS_SERIES_PAGES_H

#include "diagnosis/series_review.h"

/* Whether the report could be written, which is best known before the matches are played. */
bool series_folder_check(const char *folder, series_kind kind, error *problem);

/* Replaces any earlier report in the folder. Other recordings stay while matches are missing,
 * since they may be those of parts that are still to be merged. */
bool write_series_pages(const series_review *seen, error *problem);

#endif
