#include "series/standings.h"

#include "statistics/statistics.h"

const char *const standing_titles[STANDING_COLUMNS] = {"points",  "won", "drawn", "lost",   "for",
                                                       "against", "Elo", "fouls", "crashes"};

int standing_cell(const standing *row, int column)
{
    const int cells[STANDING_COLUMNS] = {3 * row->wins + row->draws,
                                         row->wins,
                                         row->draws,
                                         row->losses,
                                         row->goals_for,
                                         row->goals_against,
                                         (int)lround(row->elo),
                                         row->fouls,
                                         row->crashes};
    return cells[column];
}

static int by_rank(const void *one, const void *other)
{
    const standing *a = one;
    const standing *b = other;
    int points = standing_cell(b, 0) - standing_cell(a, 0);
    int goals = (b->goals_for - b->goals_against) - (a->goals_for - a->goals_against);
    if (points != 0)
        return points;
    return goals != 0 ? goals : a->team - b->team;
}

static void add_game(standing *row, const game *result, int side)
{
    double taken = points_of(result, side);
    row->wins += taken == 1;
    row->draws += taken == 0.5;
    row->losses += taken == 0;
    row->goals_for += result->goals[side];
    row->goals_against += result->goals[1 - side];
    row->fouls += result->fouls[side];
    row->crashes += result->faulted[side];
}

standing *rank_teams(const series *run)
{
    size_t count = (size_t)run->team_count;
    standing *rows = allocate(count * (count + 1), sizeof *rows);
    standing *pairs = rows + count;
    SCOPED_BY(free_variable, double *) points = allocate(count * count, sizeof *points);
    for (long i = 0; i < run->count; i++) {
        const int *pair = pairing_of(run, i)->teams;
        for (int side = 0; side < 2 && run->games[i].played; side++) {
            int cell = pair[side] * run->team_count + pair[1 - side];
            points[cell] += points_of(&run->games[i], side);
            add_game(&pairs[cell], &run->games[i], side);
            add_game(&rows[pair[side]], &run->games[i], side);
        }
    }
    double elos[MOST_TEAMS];
    fit_ratings(run->team_count, points, elos);
    for (size_t i = 0; i < count; i++) {
        rows[i].team = (int)i;
        rows[i].elo = elos[i];
        rows[i].against = &pairs[i * count];
    }
    qsort(rows, count, sizeof *rows, by_rank);
    return rows;
}
