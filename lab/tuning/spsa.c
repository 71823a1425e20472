#include "tuning/spsa.h"

#include <simurosot/random.h>

#include "core/numeric.h"

/* Of each range. Matches are too noisy to show the effect of a small change. */
#define FIRST_REACH 0.28
#define GAIN 0.3
/* In usual differences. A crash must not throw the centre across the range. */
#define LONGEST_STEP 3.0

enum {
    REACH_PAIRS = 100, /* The reach shrinks with the fourth root of the pairs, in these units. */
    MEMORY_PAIRS = 50
};

spsa spsa_begin(const spsa_point *start, int count, uint64_t seed, int planned)
{
    return (spsa){count, seed, planned, 0, *start, *start};
}

static int batch_size(const spsa *search)
{
    return (int)ss_clamp(2 * search->count, 4, SPSA_LARGEST_BATCH);
}

int spsa_batch_end(const spsa *search)
{
    return (search->done / batch_size(search) + 1) * batch_size(search);
}

static spsa_point moved(const spsa *search, spsa_point point, int pair, double distance)
{
    ss_random random = ss_random_start(search->seed, (uint64_t)pair);
    for (int i = 0; i < search->count; i++) {
        double step = ss_random_between(&random, -1, 1) < 0 ? -distance : distance;
        point.shares[i] = ss_clamp(point.shares[i] + step, 0, 1);
    }
    return point;
}

/* Only square roots are used, so that a run can be resumed on any machine. */
spsa_point spsa_candidate(const spsa *search, int evaluation)
{
    int pair = evaluation / 2;
    double reach = FIRST_REACH / sqrt(sqrt(1 + (double)pair / REACH_PAIRS));
    return moved(search, search->batch_centre, pair, evaluation % 2 ? -reach : reach);
}

/* The difference as a multiple of the usual one, so that no gain depends on the unit of score. */
static double weigh(spsa *search, int pair, double difference)
{
    double usual = sqrt(search->mean_square);
    difference = usual > 0 ? limit(difference, 2 * LONGEST_STEP * usual) : difference;
    search->mean_square +=
        (square(difference) - search->mean_square) / lesser(pair + 1, MEMORY_PAIRS);
    return search->mean_square > 0 ? limit(difference / sqrt(search->mean_square), LONGEST_STEP)
                                   : 0;
}

void spsa_tell(spsa *search, double score)
{
    int pair = search->done / 2;
    if (search->done++ % 2 == 0) {
        search->first_score = score;
        return;
    }
    double step =
        GAIN / sqrt(pair + search->count) * weigh(search, pair, search->first_score - score);
    search->centre = moved(search, search->centre, pair, step);
    if (search->done % batch_size(search) == 0)
        search->batch_centre = search->centre;
    if (search->done <= search->planned / 2)
        return;
    search->summed++;
    for (int i = 0; i < search->count; i++)
        search->sum.shares[i] += search->centre.shares[i];
}

spsa_point spsa_result(const spsa *search)
{
    spsa_point mean = search->centre;
    for (int i = 0; i < search->count && search->summed > 0; i++)
        mean.shares[i] = search->sum.shares[i] / search->summed;
    return mean;
}
