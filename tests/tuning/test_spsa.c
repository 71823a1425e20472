#include "support.h"
#include "tuning/spsa.h"

/* A hill of 20 goals, on which the first six numbers matter most. */
static double height(const spsa_point *point, int count)
{
    double loss = 0;
    for (int i = 0; i < count; i++)
        loss += (i < 6 ? 0.5 : 0.02) * square(point->shares[i] - (i % 2 ? 0.3 : 0.7));
    return 20 * exp(-loss);
}

/* The share of the loss that is won back. A crash scores -100. */
static double recovered(int count, double noise, double crash_chance, uint64_t seed)
{
    spsa_point start;
    for (int i = 0; i < count; i++)
        start.shares[i] = i < 6 ? i % 2 : 0.5;
    ss_random luck = ss_random_start(seed, 99);
    spsa search = spsa_begin(&start, count, seed, 2000);
    while (search.done < search.planned) {
        spsa_point point = spsa_candidate(&search, search.done);
        for (int i = 0; i < count; i++)
            ck_assert(point.shares[i] >= 0 && point.shares[i] <= 1);
        double score = height(&point, count) + noise * ss_random_normal(&luck);
        spsa_tell(&search, ss_random_between(&luck, 0, 1) < crash_chance ? -100 : score);
    }
    spsa_point found = spsa_result(&search);
    return (height(&found, count) - height(&start, count)) / (20 - height(&start, count));
}

START_TEST(it_climbs_through_the_noise_of_a_match)
{
    for (uint64_t seed = 1; seed <= 3; seed++) {
        ck_assert_double_gt(recovered(1, 4, 0, seed), 0.9);
        ck_assert_double_gt(recovered(32, 4, 0, seed), 0.8);
        ck_assert_double_gt(recovered(SS_MAX_PARAMETERS, 4, 0, seed), 0.75);
        ck_assert_double_gt(recovered(8, 4, 0.02, seed), 0.8);
    }
}
END_TEST

START_TEST(equal_scores_move_nothing)
{
    spsa search = spsa_begin(&(spsa_point){{0.25, 1}}, 2, 1, 40);
    while (search.done < search.planned)
        spsa_tell(&search, 3);
    assert_near(spsa_result(&search).shares[0], 0.25, 1e-12);
    assert_near(spsa_result(&search).shares[1], 1, 1e-12);
}
END_TEST

START_TEST(a_batch_does_not_depend_on_its_own_scores)
{
    spsa search = spsa_begin(&(spsa_point){{0.5, 0.5, 0.5}}, 3, 1, 40);
    while (search.done < search.planned) {
        int last = spsa_batch_end(&search) - 1;
        spsa_point early = spsa_candidate(&search, last);
        while (search.done < last)
            spsa_tell(&search, search.done % 5);
        assert_near(spsa_candidate(&search, last).shares[0], early.shares[0], 1e-15);
        spsa_tell(&search, 1);
    }
}
END_TEST

int main(void)
{
    return RUN_TESTS(it_climbs_through_the_noise_of_a_match, equal_scores_move_nothing,
                     a_batch_does_not_depend_on_its_own_scores);
}
