/* The result of a comparison or a tournament: as JSON, on the terminal, and as a folder of pages.
 */
#ifndef APP_REPORTS_SERIES_REPORTS_H
#define APP_REPORTS_SERIES_REPORTS_H

#include "cli/cli.h"
#include "diagnosis/series_review.h"
#include "reports/diagnosis_report.h"
#include "series/comparison.h"

/* `teams` holds both versions' diagnoses. It or they may be NULL. */
json_t *json_comparison(const series *run, diagnosis *const teams[2]);
json_t *json_tournament(const series *run);

/* These print the same, and give the exit status. */
int report_comparison(const series *run, diagnosis *const teams[2], const arguments *given);
int report_tournament(const series *run, const arguments *given);

/* How many matches were played, and under which rules and seeds. */
phrase series_settings(const series *run);

/* How the matches of the first `teams` teams were decided. NULL unless the series is a knockout. */
json_t *json_decisions(const series *run, int teams);
void print_decisions(const json_t *decisions);

/* Whether the pages could be written, which is best known before the matches are played. */
bool series_folder_check(const char *folder, series_kind kind, error *problem);

/* Replaces any earlier report in the folder. Other recordings stay while matches are missing,
 * since they may be those of parts that are still to be merged. */
bool write_series_pages(const series_review *seen, error *problem);

#endif
