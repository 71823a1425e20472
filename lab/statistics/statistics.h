/* Intervals and tests. docs/compare.md explains the choices. All intervals are 95%. */
#ifndef LAB_STATISTICS_STATISTICS_H
#define LAB_STATISTICS_STATISTICS_H

#include <stddef.h>

typedef struct estimate {
    double value, low, high;
} estimate;

/* Wilson's interval. */
estimate rate_of(int successes, int trials);

/* The mean of counts, from their sum and the sum of their squares: the score interval for a Poisson
 * rate, widened by as much as the samples scatter more than Poisson counts would. Too few samples
 * cannot show that scatter, and give NaN for the interval. */
estimate mean_count_of(double sum, double squares, double count);

/* One less the other, from their intervals, by Newcombe's method. */
estimate difference_of(estimate one, estimate other);

enum {
    PAIR_OUTCOMES = 5,
    USUAL_MARGIN = 50 /* In Elo. A smaller difference counts as none. */
};

/* Two games with one seed and swapped colours are not independent, so the pair is the sample. */
typedef struct pair_tally {
    int counts[PAIR_OUTCOMES]; /* By points: 0, 0.5, ... 2. */
    int pairs;
    int repeats; /* Of earlier pairs, exactly. They count in a mean, but make it no surer. */
    double lead_sum, lead_squares;
} pair_tally;

typedef enum verdict {
    UNDECIDED,
    NO_DIFFERENCE,
    BETTER,
    WORSE
} verdict;

/* `goal_lead` is the mean of the two games. */
void pairs_add(pair_tally *tally, double points, double goal_lead);

double elo_of_score(double score);
double score_of_elo(double elo);

estimate elo_of(const pair_tally *tally);
estimate goal_lead_of(const pair_tally *tally);

/* For a run that is too short for its points to prove anything: the goals decide, unless a pair
 * went the other way. */
verdict one_sided_verdict(const pair_tally *tally);

/* UNDECIDED if the interval still allows a difference of USUAL_MARGIN, and also none. */
verdict fixed_verdict(const pair_tally *tally);

/* Call after every pair. It finds a difference between equals in at most 5% of runs, and misses
 * one of `margin` Elo in at most 5%. */
verdict sequential_verdict(const pair_tally *tally, double margin);

/* points[i * teams + j] is what i took from j. The ratings average 0. */
void fit_ratings(int teams, const double *points, double *elos);

/* A growing list of measurements, and its quantiles. */
typedef struct samples {
    float *values;
    size_t count;
} samples;

void samples_add(samples *list, double value);

/* Interpolates between neighbours, and sorts the list. NaN if it is empty. */
double samples_quantile(samples *list, double share);

void samples_free(samples *list);

#endif
