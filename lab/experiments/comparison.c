#include "experiments/comparison.h"

static double sequential_margin(const series *run)
{
    return json_number_value(json_object_get(run->header, "sprt"));
}

static void add_totals(team_totals *totals, const game *result, int side)
{
    totals->matches++;
    totals->goals_for += result->goals[side];
    totals->goals_against += result->goals[1 - side];
    totals->own_goals += result->own_goals[side];
    totals->penalties += result->penalties[side];
    totals->faults += result->faulted[side];
}

static int lead_of(const game *result)
{
    return result->goals[0] - result->goals[1];
}

/* Against a third team, the version with the better result in the same fixture takes the point. */
static game as_duel(const game *of_new, const game *of_old)
{
    return (game){.faulted = {of_new->faulted[0], of_old->faulted[0]},
                  .goals = {(int16_t)(of_new->faulted[1] || of_old->faulted[1]
                                          ? 0
                                          : lead_of(of_new) - lead_of(of_old)),
                            0}};
}

static void add_pair(comparison *total, const game *games, bool direct)
{
    double points = 0;
    double lead = 0;
    for (int i = 0; i < 2; i++) {
        game duel = direct ? games[i] : as_duel(&games[i], &games[i + 2]);
        add_totals(&total->teams[0], &games[i], 0);
        add_totals(&total->teams[1], &games[direct ? i : i + 2], direct);
        total->wins += points_of(&duel) > 0.75;
        total->losses += points_of(&duel) < 0.25;
        points += points_of(&duel);
        lead += 0.5 * lead_of(&duel);
    }
    pairs_add(&total->tally, points, lead);
    total->draws = 2 * total->tally.pairs - total->wins - total->losses;
}

void comparison_update(comparison *total, const series *run)
{
    bool direct = run->team_count == 2;
    int size = direct ? 2 : 4;
    double margin = sequential_margin(run);
    for (; total->next + size <= run->count && total->verdict == UNDECIDED; total->next += size) {
        bool whole = true;
        for (int i = 0; i < size; i++)
            whole &= run->games[total->next + i].played;
        if (whole)
            add_pair(total, &run->games[total->next], direct);
        if (margin > 0 && !whole)
            return;
        if (margin > 0)
            total->verdict = sequential_verdict(&total->tally, margin);
    }
    if (!(margin > 0) && run->played == run->count)
        total->verdict = fixed_verdict(&total->tally);
}
