#include "diagnosis/kept_matches.h"

#include <stdlib.h>

enum {
    FORFEIT_INTEREST = 1000000
};

long partner_of(const series *run, long index)
{
    return fixture_size(run) == 4 ? index ^ 2 : -1;
}

static int deficit_of(const game *result)
{
    return result->goals[1] - result->goals[0];
}

static int forfeit_interest(const game *result)
{
    return FORFEIT_INTEREST * is_forfeit(result);
}

/* In a tournament, a pairing's match with the most goals. In a comparison, the new version's worst
 * defeats, or the fixtures in which the versions differ most. Forfeits come before all. */
static void judge(kept_match *match, const series *run)
{
    const game *result = &run->games[match->index];
    long partner = partner_of(run, match->index);
    match->group = partner >= 0 ? match->index & ~2L : match->index;
    match->interest = forfeit_interest(result) + deficit_of(result);
    if (run->kind == TOURNAMENT) {
        match->group = pairing_of(run, match->index) - run->pairings;
        match->interest = forfeit_interest(result) + result->goals[0] + result->goals[1];
    } else if (partner >= 0 && run->games[partner].played) {
        const game *of_new = &run->games[match->group];
        const game *of_old = &run->games[match->group + 2];
        int worse = deficit_of(of_new) - deficit_of(of_old);
        match->interest =
            forfeit_interest(of_new) + forfeit_interest(of_old) + 2 * abs(worse) + (worse > 0);
    }
}

static int by_interest(const void *one, const void *other)
{
    const kept_match *a = one;
    const kept_match *b = other;
    if (a->interest != b->interest)
        return b->interest - a->interest;
    return (int)(a->group != b->group ? a->group - b->group : a->index - b->index);
}

void drop_match(kept_match *match)
{
    if (match->draft)
        remove(match->draft);
    free(match->draft);
    free(match->path);
}

void shelf_prune(match_shelf *shelf, const series *run, bool waits)
{
    for (int i = 0; i < shelf->count; i++)
        judge(&shelf->matches[i], run);
    if (shelf->count > 0)
        qsort(shelf->matches, (size_t)shelf->count, sizeof *shelf->matches, by_interest);
    int kept = 0;
    int groups = 0;
    for (int i = 0; i < shelf->count; i++) {
        kept_match match = shelf->matches[i];
        long partner = partner_of(run, match.index);
        bool known_group = false;
        for (int k = 0; k < kept; k++)
            known_group |= shelf->matches[k].group == match.group;
        bool is_waiting = waits && partner >= 0 && !run->games[partner].played;
        if (is_waiting || (known_group ? partner >= 0 : groups++ < shelf->room))
            shelf->matches[kept++] = match;
        else
            drop_match(&match);
    }
    shelf->count = kept;
}

const kept_match *shelf_find(const match_shelf *shelf, long index)
{
    for (int i = 0; i < shelf->count; i++)
        if (shelf->matches[i].index == index)
            return &shelf->matches[i];
    return NULL;
}

void shelf_free(match_shelf *shelf)
{
    for (int i = 0; i < shelf->count; i++)
        drop_match(&shelf->matches[i]);
    free(shelf->matches);
    *shelf = (match_shelf){0};
}
