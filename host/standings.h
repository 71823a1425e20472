/* A tournament's table. */
#ifndef HOST_STANDINGS_H
#define HOST_STANDINGS_H

#include "series.h"

typedef struct standing {
    int team;
    int wins, draws, losses, goals_for, goals_against, fouls, crashes;
    double elo;
} standing;

/* Best first, by three points for a win and one for a draw, then by goal difference. To be freed.
 */
standing *rank_teams(const series *run);

/* Writes index.html, and a replay of each pairing's first match, into a folder. */
bool write_tournament_pages(const series *run, const entrant *teams, const match_settings *settings,
                            const char *folder, error *problem);

#endif
