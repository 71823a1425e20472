/* A tournament as web pages. */
#ifndef APP_REPORTS_TOURNAMENT_PAGES_H
#define APP_REPORTS_TOURNAMENT_PAGES_H

#include "experiments/series_play.h"

/* Writes index.html, and a replay of each pairing's first match, into a folder. */
bool write_tournament_pages(const series *run, const team_spec *teams,
                            const match_settings *settings, const char *folder, error *problem);

#endif
