#include "series/comparison.h"

#include "settings/json_fields.h"
#include "text/hash.h"

enum {
    MOST_REPEATS = 20 /* More than new pairs, before a sequential test gives up. */
};

double sequential_margin(const series *run)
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
}

static int lead_of(const game *result)
{
    return result->goals[0] - result->goals[1];
}

/* Against a third team, the version with the better result in the same fixture takes the point. */
static void add_pair(comparison *total, const game *games, bool direct)
{
    double points = 0;
    double lead = 0;
    uint64_t hash = HASH_START;
    for (int i = 0; i < 2; i++) {
        const game *of_old = &games[direct ? i : i + 2];
        int more = lead_of(&games[i]) - (direct ? 0 : lead_of(of_old));
        double taken = points_of(&games[i], 0) - (direct ? 0.5 : points_of(of_old, 0));
        double ahead = taken != 0 ? taken : more;
        add_totals(&total->teams[0], &games[i], 0);
        add_totals(&total->teams[1], of_old, direct);
        total->wins += ahead > 0;
        total->losses += ahead < 0;
        points += 0.5 + 0.5 * ((ahead > 0) - (ahead < 0));
        lead += 0.5 * more;
        hash = hash_bytes(hash, (uint64_t[]){games[i].hash, of_old->hash}, 2 * sizeof hash);
    }
    pairs_add(&total->tally, points, lead);
    total->tally.repeats += is_repeat(&total->seen, hash);
    total->draws = 2 * total->tally.pairs - total->wins - total->losses;
}

void comparison_update(comparison *total, const series *run)
{
    int size = fixture_size(run);
    double margin = sequential_margin(run);
    for (; total->next + size <= run->count && !total->is_over; total->next += size) {
        bool whole = true;
        bool forfeited = false;
        for (long i = total->next; i < total->next + size; i++) {
            whole &= run->games[i].played;
            forfeited |= is_forfeit(&run->games[i]);
        }
        if (margin > 0 && !whole)
            return;
        if (whole && !forfeited)
            add_pair(total, &run->games[total->next], size == 2);
        if (margin > 0) {
            total->verdict = sequential_verdict(&total->tally, margin);
            total->is_over = total->verdict != UNDECIDED || forfeited ||
                             2 * total->tally.repeats > total->tally.pairs + MOST_REPEATS;
        }
    }
}

comparison comparison_of(const series *run)
{
    comparison total = {0};
    comparison_update(&total, run);
    json_decref(total.seen);
    total.seen = NULL;
    total.next = total.is_over ? total.next : run->count;
    for (long i = 0; i < total.next; i++)
        for (int side = 0; side < 2; side++)
            if (pairing_of(run, i)->teams[side] < 2)
                total.teams[pairing_of(run, i)->teams[side]].faults += run->games[i].faulted[side];
    if (total.verdict == UNDECIDED && series_shortfall(run, total.next).missing == 0)
        total.verdict =
            (sequential_margin(run) > 0 ? one_sided_verdict : fixed_verdict)(&total.tally);
    return total;
}

shortfall shortfall_of(const series *run)
{
    return series_shortfall(run, run->kind == COMPARISON ? comparison_of(run).next : run->count);
}
