/* A tournament's table. */
#ifndef LAB_SERIES_STANDINGS_H
#define LAB_SERIES_STANDINGS_H

#include "series/series.h"

typedef struct standing {
    int team;
    int wins, draws, losses, goals_for, goals_against, fouls, crashes;
    double elo;
} standing;

enum {
    STANDING_COLUMNS = 9
};
extern const char *const standing_titles[STANDING_COLUMNS];

int standing_cell(const standing *row, int column);

/* Best first: three points for a win and one for a draw, then goal difference. To be freed. */
standing *rank_teams(const series *run);

/* What one team did against another. */
typedef struct meeting {
    int wins, draws, losses;
    int forfeits; /* Its own, which are among the losses. */
} meeting;

/* Team i against team j is at [i * team_count + j]. To be freed. */
meeting *cross_table(const series *run);

#endif
