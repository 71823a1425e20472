/* A tournament's table, on the terminal or as JSON. */
#ifndef APP_REPORTS_STANDINGS_H
#define APP_REPORTS_STANDINGS_H

#include "cli/cli.h"
#include "reports/phrase.h"
#include "series/standings.h"

extern const char about_cross_table[];

/* Such as "3-1-0", or "0-0-4 (2 F)" with forfeits. */
phrase meeting_text(const meeting *met);

/* How many matches were played, and under which rules and seeds. */
phrase series_settings(const series *run);

/* Gives the exit status. */
int report_tournament(const series *run, const arguments *given);

#endif
