/* Which matches of a series are most worth watching. */
#include "diagnosis/series_review.h"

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

int sort_kept_matches(series_review *self, bool waits)
{
    kept_match *matches = self->kept;
    for (int i = 0; i < self->kept_count; i++)
        judge(&matches[i], self->run);
    if (self->kept_count > 0)
        qsort(matches, (size_t)self->kept_count, sizeof *matches, by_interest);
    int kept = 0;
    for (int i = 0, groups = 0; i < self->kept_count; i++) {
        kept_match match = matches[i];
        long partner = partner_of(self->run, match.index);
        bool known_group = false;
        for (int k = 0; k < kept; k++)
            known_group |= matches[k].group == match.group;
        bool is_waiting = waits && partner >= 0 && !self->run->games[partner].played;
        if (is_waiting || (known_group ? partner >= 0 : groups++ < self->most_kept)) {
            matches[i] = matches[kept];
            matches[kept++] = match;
        }
    }
    return kept;
}

bool is_kept(const series_review *self, long index)
{
    for (int i = 0; i < self->kept_count; i++)
        if (self->kept[i].index == index)
            return true;
    return false;
}
