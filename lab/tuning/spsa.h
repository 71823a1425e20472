/* Simultaneous perturbation stochastic approximation: finds the highest point of a noisy function.
 *
 * Evaluations come in pairs. A pair moves every number at once, each up or down at random, and then
 * all the other way. The centre steps towards the better of the two. Every number is from 0 to 1.
 */
#ifndef LAB_TUNING_SPSA_H
#define LAB_TUNING_SPSA_H

#include <stdint.h>

#include <simurosot/team.h>

enum {
    SPSA_LARGEST_BATCH = 16
};

typedef struct spsa_point {
    double shares[SS_MAX_PARAMETERS];
} spsa_point;

typedef struct spsa {
    int count;
    uint64_t seed;
    int planned, done; /* Evaluations. The plan changes only the result, never the path. */
    spsa_point centre;
    spsa_point batch_centre; /* A batch's evaluations do not wait for each other's scores. */
    double first_score;      /* Of the pair under way. */
    double mean_square;      /* Of recent differences within a pair. */
    spsa_point sum;
    int summed;
} spsa;

spsa spsa_begin(const spsa_point *start, int count, uint64_t seed, int planned);

/* Evaluations from `done` up to this may be played side by side. */
int spsa_batch_end(const spsa *search);

/* For one of those. Evaluations 2n and 2n + 1 are a pair, and should get the same luck. */
spsa_point spsa_candidate(const spsa *search, int evaluation);

/* The score of evaluation `done`. */
void spsa_tell(spsa *search, double score);

/* The mean centre of the second half of the plan. The best single evaluation was mostly lucky. */
spsa_point spsa_result(const spsa *search);

#endif
