/* A tournament's table. */
#ifndef LAB_SERIES_STANDINGS_H
#define LAB_SERIES_STANDINGS_H

#include "series/series.h"

typedef struct standing {
    int team;
    int wins, draws, losses, goals_for, goals_against, fouls;
    int crashes; /* They are among the losses. */
    double elo;
    struct standing *against; /* The same against each team alone, by its number. */
} standing;

enum {
    STANDING_COLUMNS = 9
};
extern const char *const standing_titles[STANDING_COLUMNS];

int standing_cell(const standing *row, int column);

/* Best first: three points for a win and one for a draw, then goal difference. To be freed. */
standing *rank_teams(const series *run);

#endif
