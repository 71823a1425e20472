#include "series/standings.h"

#include <stdlib.h>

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

standing *rank_teams(const series *run)
{
    size_t count = (size_t)run->team_count;
    standing *rows = allocate(count, sizeof *rows);
    double *points = allocate(count * (count + 1), sizeof *points);
    double *elos = points + count * count;
    for (long i = 0; i < run->count; i++) {
        const game *result = &run->games[i];
        const int *pair = pairing_of(run, i)->teams;
        for (int side = 0; side < 2 && result->played; side++) {
            standing *row = &rows[pair[side]];
            double taken = points_of(result, side);
            points[pair[side] * run->team_count + pair[1 - side]] += taken;
            row->wins += taken == 1;
            row->draws += taken == 0.5;
            row->losses += taken == 0;
            row->goals_for += result->goals[side];
            row->goals_against += result->goals[1 - side];
            row->fouls += result->fouls[side];
            row->crashes += result->faulted[side];
        }
    }
    fit_ratings(run->team_count, points, elos);
    for (int i = 0; i < run->team_count; i++) {
        rows[i].team = i;
        rows[i].elo = elos[i];
    }
    free(points);
    qsort(rows, count, sizeof *rows, by_rank);
    return rows;
}

meeting *cross_table(const series *run)
{
    meeting *table = allocate((size_t)run->team_count * (size_t)run->team_count, sizeof *table);
    for (long i = 0; i < run->count; i++) {
        const game *result = &run->games[i];
        const int *pair = pairing_of(run, i)->teams;
        for (int side = 0; side < 2 && result->played; side++) {
            meeting *met = &table[pair[side] * run->team_count + pair[1 - side]];
            double taken = points_of(result, side);
            met->wins += taken == 1;
            met->draws += taken == 0.5;
            met->losses += taken == 0;
            met->forfeits += result->faulted[side];
        }
    }
    return table;
}
