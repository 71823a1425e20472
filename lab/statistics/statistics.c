#include "statistics/statistics.h"

#include "core/numeric.h"
#include "text/error.h"

#define Z_95 1.959964
#define FALSE_ALARM_RATE 0.05
#define MISS_RATE 0.05
#define FEWEST_SAMPLES 5

estimate rate_of(int successes, int trials)
{
    if (trials == 0)
        return (estimate){0, 0, 1};
    double rate = (double)successes / trials;
    double pull = square(Z_95) / trials;
    double centre = (rate + pull / 2) / (1 + pull);
    double spread = sqrt(pull * rate * (1 - rate) + square(pull) / 4) / (1 + pull);
    return (estimate){rate, greater(0, lesser(rate, centre - spread)),
                      lesser(1, greater(rate, centre + spread))};
}

void pairs_add(pair_tally *tally, double points, double goal_lead)
{
    tally->counts[(int)ss_clamp(2 * points + 0.5, 0, PAIR_OUTCOMES - 1)]++;
    tally->pairs++;
    tally->lead_sum += goal_lead;
    tally->lead_squares += square(goal_lead);
}

static int distinct_pairs(const pair_tally *tally)
{
    return tally->pairs - tally->repeats;
}

/* One imagined pair of each extreme keeps a short or one-sided run from looking certain. */
static double weight_of(const pair_tally *tally, int outcome)
{
    return tally->counts[outcome] * (distinct_pairs(tally) / greater(1, tally->pairs)) +
           (outcome == 0 || outcome == PAIR_OUTCOMES - 1 ? 0.5 : 0);
}

static double outcome_score(int outcome)
{
    return (double)outcome / (PAIR_OUTCOMES - 1);
}

double elo_of_score(double score)
{
    return -400 * log10(1 / ss_clamp(score, 1e-4, 1 - 1e-4) - 1);
}

double score_of_elo(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

/* Student's quantile, by its expansion round the normal one. */
static double t_95(int degrees)
{
    return degrees < 2 ? 12.71
                       : Z_95 + 2.372 / degrees + 2.823 / square(degrees) +
                             3.6 / (degrees * square(degrees));
}

estimate mean_count_of(double sum, double squares, double count)
{
    count = greater(1, count);
    double mean = sum / count;
    double pull = square(Z_95);
    if (count < FEWEST_SAMPLES)
        return (estimate){mean, NAN, NAN};
    if (sum > 0) {
        double scatter = (squares - sum * mean) / (count - 1) / mean;
        pull = greater(pull, scatter * square(t_95((int)count - 1)));
    }
    double spread = sqrt(pull * sum + square(pull) / 4);
    return (estimate){mean, greater(0, sum + pull / 2 - spread) / count,
                      (sum + pull / 2 + spread) / count};
}

estimate difference_of(estimate one, estimate other)
{
    double value = one.value - other.value;
    return (estimate){value,
                      value - sqrt(square(one.value - one.low) + square(other.high - other.value)),
                      value + sqrt(square(one.high - one.value) + square(other.value - other.low))};
}

estimate elo_of(const pair_tally *tally)
{
    double total = distinct_pairs(tally) + 1;
    double mean = 0;
    double squares = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++) {
        mean += weight_of(tally, i) * outcome_score(i) / total;
        squares += weight_of(tally, i) * square(outcome_score(i)) / total;
    }
    double spread = t_95(distinct_pairs(tally)) *
                    sqrt(greater(0, squares - square(mean)) / greater(1, total - 1));
    return (estimate){elo_of_score(mean), elo_of_score(mean - spread), elo_of_score(mean + spread)};
}

estimate goal_lead_of(const pair_tally *tally)
{
    double mean = tally->lead_sum / greater(1, tally->pairs);
    if (distinct_pairs(tally) < 2)
        return (estimate){mean, NAN, NAN};
    /* Goals are counts, so a few equal leads are luck: the mean of two varies at least this much.
     */
    double variance = greater(fabs(mean) / 2, (tally->lead_squares - tally->pairs * square(mean)) /
                                                  (tally->pairs - 1));
    double spread = t_95(distinct_pairs(tally) - 1) * sqrt(variance / distinct_pairs(tally));
    return (estimate){mean, mean - spread, mean + spread};
}

/* The log-likelihood, up to a constant, of the likeliest distribution with a given mean. That
 * distribution is the observed one divided by 1 + tilt * (score - mean). */
static double best_likelihood(const pair_tally *tally, double mean)
{
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    double likelihood = 0;
    for (int round = 0; round < 50; round++) {
        double tilt = (low + high) / 2;
        double excess = 0;
        likelihood = 0;
        for (int i = 0; i < PAIR_OUTCOMES; i++) {
            double gap = outcome_score(i) - mean;
            excess += weight_of(tally, i) * gap / (1 + tilt * gap);
            likelihood -= weight_of(tally, i) * log1p(tilt * gap);
        }
        *(excess > 0 ? &low : &high) = tilt;
    }
    return likelihood;
}

verdict sequential_verdict(const pair_tally *tally, double margin)
{
    /* Two tests against "equal", one for each direction, which share the 5% of false alarms. */
    double found = log((1 - MISS_RATE) / (FALSE_ALARM_RATE / 2));
    double not_found = log(MISS_RATE / (1 - FALSE_ALARM_RATE / 2));
    double equal = best_likelihood(tally, 0.5);
    double better = best_likelihood(tally, score_of_elo(margin)) - equal;
    double worse = best_likelihood(tally, score_of_elo(-margin)) - equal;
    if (better >= found || worse >= found)
        return better > worse ? BETTER : WORSE;
    return better <= not_found && worse <= not_found ? NO_DIFFERENCE : UNDECIDED;
}

verdict one_sided_verdict(const pair_tally *tally)
{
    estimate lead = goal_lead_of(tally);
    int won = tally->counts[3] + tally->counts[4];
    int lost = tally->counts[0] + tally->counts[1];
    if (lead.low > 0 && won > 0 && lost == 0)
        return BETTER;
    return lead.high < 0 && lost > 0 && won == 0 ? WORSE : UNDECIDED;
}

verdict fixed_verdict(const pair_tally *tally)
{
    estimate elo = elo_of(tally);
    if (elo.low > 0)
        return BETTER;
    if (elo.high < 0)
        return WORSE;
    if (one_sided_verdict(tally) != UNDECIDED)
        return one_sided_verdict(tally);
    return elo.low > -USUAL_MARGIN && elo.high < USUAL_MARGIN ? NO_DIFFERENCE : UNDECIDED;
}

void fit_ratings(int teams, const double *points, double *elos)
{
    for (int i = 0; i < teams; i++)
        elos[i] = 1;
    /* Zermelo's iteration. A drawn game against an average team keeps a perfect record finite. */
    for (int round = 0; round < 1000; round++) {
        for (int i = 0; i < teams; i++) {
            double won = 0.5;
            double exposure = 1 / (elos[i] + 1);
            for (int j = 0; j < teams; j++) {
                won += points[i * teams + j];
                exposure += (points[i * teams + j] + points[j * teams + i]) / (elos[i] + elos[j]);
            }
            elos[i] = won / exposure;
        }
    }
    double mean = 0;
    for (int i = 0; i < teams; i++) {
        elos[i] = 400 * log10(elos[i]);
        mean += elos[i] / teams;
    }
    for (int i = 0; i < teams; i++)
        elos[i] -= mean;
}

void samples_add(samples *list, double value)
{
    APPEND(list->values, list->count, value < 1e30 ? (float)value : 1e30F);
}

static int ascending(const void *one, const void *other)
{
    float a = *(const float *)one;
    float b = *(const float *)other;
    return (a > b) - (a < b);
}

double samples_quantile(samples *list, double share)
{
    if (list->count == 0)
        return NAN;
    qsort(list->values, list->count, sizeof *list->values, ascending);
    double rank = share * (double)(list->count - 1);
    size_t below = (size_t)rank;
    size_t above = below + 1 < list->count ? below + 1 : below;
    return list->values[below] +
           (rank - (double)below) * (list->values[above] - list->values[below]);
}

void samples_free(samples *list)
{
    free(list->values);
    *list = (samples){0};
}
