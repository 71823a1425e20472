#include "support.h"

#include "statistics/samples.h"
#include "statistics/statistics.h"

enum {
    RUNS = 600
};

static double play_game(ss_random *random, double elo, double draws)
{
    double roll = ss_random_between(random, 0, 1);
    if (roll < draws)
        return 0.5;
    return roll < draws / 2 + score_of_elo(elo);
}

static double share_of(verdict wanted, double elo, double draws, bool sequential)
{
    ss_random random = ss_random_start(11, (uint64_t)(1000 + elo));
    int count = 0;
    for (int run = 0; run < RUNS; run++) {
        pair_tally tally = {0};
        verdict found = UNDECIDED;
        while (found == UNDECIDED) {
            double points = play_game(&random, elo, draws);
            pairs_add(&tally, points + play_game(&random, elo, draws), 0);
            if (sequential)
                found = sequential_verdict(&tally, 100);
            else if (tally.pairs == 50)
                found = fixed_verdict(&tally);
        }
        count += found == wanted;
    }
    return (double)count / RUNS;
}

START_TEST(the_sequential_test_keeps_its_error_rates)
{
    for (int i = 0; i < 2; i++) {
        ck_assert_double_ge(share_of(NO_DIFFERENCE, 0, 0.1 + 0.4 * i, true), 0.95);
        ck_assert_double_ge(share_of(i ? WORSE : BETTER, i ? -100 : 100, 0.1 + 0.4 * i, true),
                            0.95);
    }
}
END_TEST

START_TEST(a_fixed_run_keeps_its_false_alarm_rate)
{
    assert_near(share_of(NO_DIFFERENCE, 0, 0.1, false), 0.955, 0.025);
}
END_TEST

START_TEST(known_values)
{
    estimate rate = rate_of(81, 263);
    assert_near(rate.low, 0.2553, 1e-4);
    assert_near(rate.high, 0.3662, 1e-4);
    assert_near(elo_of_score(0.75), 190.85, 0.01);

    pair_tally tally = {0};
    samples list = {0};
    for (int i = 1; i <= 10; i++) {
        pairs_add(&tally, 1, i);
        samples_add(&list, 11 - i);
    }
    assert_near(goal_lead_of(&tally).high, 7.666, 0.002);
    assert_near(samples_quantile(&list, 0.9), 9.1, 1e-6);
    samples_free(&list);

    double elos[2];
    fit_ratings(2, (double[]){0, 750, 250, 0}, elos);
    assert_near(elos[0] - elos[1], 190.85, 1);
}
END_TEST

int main(void)
{
    return RUN_TESTS(the_sequential_test_keeps_its_error_rates,
                     a_fixed_run_keeps_its_false_alarm_rate, known_values);
}
