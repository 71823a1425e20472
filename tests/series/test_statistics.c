#include "support.h"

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
        while (found == UNDECIDED && (sequential || tally.pairs < 50)) {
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
    assert_near(share_of(BETTER, 0, 0.1, false) + share_of(WORSE, 0, 0.1, false), 0.045, 0.025);
}
END_TEST

static int goals_of(ss_random *random, double mean)
{
    int goals = 0;
    for (int minute = 0; minute < 30; minute++)
        goals += ss_random_between(random, 0, 30) < mean;
    return goals;
}

static void add_leads(pair_tally *tally, int one, int other)
{
    pairs_add(tally, 1 + 0.5 * ((one > 0) - (one < 0) + (other > 0) - (other < 0)),
              0.5 * (one + other));
}

START_TEST(goals_raise_no_false_alarms_in_short_runs)
{
    static const double means[] = {0.3, 2, 8};
    ss_random random = ss_random_start(12, 0);
    for (int pairs = 2; pairs <= 16; pairs += pairs / 2) {
        for (int i = 0; i < 3; i++) {
            int alarms = 0;
            for (int run = 0; run < 2000; run++) {
                pair_tally tally = {0};
                while (tally.pairs < pairs) {
                    int leads[2];
                    for (int k = 0; k < 2; k++) {
                        leads[k] = goals_of(&random, means[i]);
                        leads[k] -= goals_of(&random, means[i]);
                    }
                    add_leads(&tally, leads[0], leads[1]);
                }
                alarms += fixed_verdict(&tally) >= BETTER;
            }
            ck_assert_int_le(alarms, 100);
        }
    }
}
END_TEST

START_TEST(a_verdict_says_what_the_matches_show)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        pair_tally routs = {0};
        pair_tally narrow = {0};
        for (int i = 0; i < 4; i++) {
            add_leads(&routs, 12 * sign, 12 * sign);
            add_leads(&narrow, sign, sign);
        }
        ck_assert_int_eq(fixed_verdict(&routs), sign > 0 ? BETTER : WORSE);
        ck_assert_int_eq(fixed_verdict(&narrow), UNDECIDED);
    }
    pair_tally close = {.counts = {4, 0, 10, 0, 6}, .pairs = 20};
    ck_assert(elo_of(&close).low > -100 && elo_of(&close).high < 160);
    ck_assert_int_eq(fixed_verdict(&close), UNDECIDED);
    pair_tally level = {.counts = {50, 0, 100, 0, 50}, .pairs = 200};
    ck_assert_int_eq(fixed_verdict(&level), NO_DIFFERENCE);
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
                     a_fixed_run_keeps_its_false_alarm_rate,
                     goals_raise_no_false_alarms_in_short_runs,
                     a_verdict_says_what_the_matches_show, known_values);
}
