/* What a side is shown, against what the world really is when its command acts. */
#include "chasers.h"

#include "os/files.h"
#include "recordings/recording.h"
#include "sensing/sensing.h"
#include "statistics/statistics.h"

static const char *shared;

typedef struct misses {
    samples ball_speed, ball, ours, theirs;
    int wrong_delays, first_right;
} misses;

static misses watch(ss_rules rules, int delay, bool noise)
{
    ss_game_settings settings = ss_game_defaults(rules);
    settings.delay = delay;
    settings.noise = noise;
    ss_game *game = ss_game_new(&settings);
    ss_random random = ss_random_start(3, 0);
    ss_wheels wheels[SS_ROBOTS];
    ss_world shown[SS_MAX_DELAY + 1];
    misses found = {.first_right = -1};
    for (; ss_game_cycle(game) < 1200; advance(game, &random, wheels)) {
        const ss_view *view = ss_game_view(game, SS_YELLOW);
        int cycle = ss_game_cycle(game);
        if (ss_game_need(game) != SS_NEED_WHEELS)
            continue;
        if (found.first_right < 0 && view->delay == delay)
            found.first_right = cycle;
        found.wrong_delays += found.first_right >= 0 && view->delay != delay;
        shown[cycle % (delay + 1)] = view->world;
        if (view->restart_age < delay || cycle < 100)
            continue;
        const ss_world *was = &shown[(cycle + 1) % (delay + 1)];
        const ss_world *truth = ss_game_world(game);
        samples_add(&found.ball, ss_distance(was->ball.position, truth->ball.position));
        samples_add(&found.ball_speed, ss_distance(was->ball.velocity, truth->ball.velocity));
        samples_add(&found.ours, ss_distance(was->robots[4].position, truth->robots[4].position));
        samples_add(&found.theirs, ss_distance(was->robots[9].position, truth->robots[9].position));
    }
    ss_game_free(game);
    return found;
}

static double median(samples *errors)
{
    double value = samples_quantile(errors, 0.5);
    samples_free(errors);
    return value;
}

START_TEST(it_finds_every_delay_and_shows_the_world_that_far_ahead)
{
    for (int run = 0; run < 4 * (SS_MAX_DELAY + 1); run++) {
        int delay = run / 4;
        bool noise = run / 2 % 2;
        misses found = watch((ss_rules)(run % 2), delay, noise);
        ck_assert_int_ge(found.first_right, 0);
        ck_assert_int_le(found.first_right, delay + 5);
        ck_assert_int_eq(found.wrong_delays, 0);
        /* Two noisy reports alone would put the ball's velocity 0.08 out. */
        ck_assert_double_lt(median(&found.ball_speed), noise ? 0.04 : 0.005);
        ck_assert_double_lt(median(&found.ball), noise ? 0.07 + 0.03 * delay : 0.01);
        ck_assert_double_lt(median(&found.ours), noise ? 0.1 + 0.06 * delay : 0.03);
        /* They move about 3 cm a cycle. */
        ck_assert_double_lt(median(&found.theirs), 0.3 + 0.5 * delay);
    }
}
END_TEST

/* The share of a trace's cycles in which yellow's sensing has this delay and finds no noise. */
static double share_with_delay(const char *path, int delay, int wrong_guess)
{
    static sensing senses;
    recording trace;
    error problem = {0};
    ck_assert_msg(recording_open(&trace, path, NULL, &problem), "%s", problem.text);
    senses = (sensing){0};
    ss_sensing_begin(&senses, trace.info.game.rules);
    senses.commands.delay = wrong_guess;
    long right = 0;
    while (recording_next(&trace, &problem)) {
        ss_sensing_observe(&senses, &trace.latest.poses);
        ss_sensing_command(&senses, trace.latest.wheels);
        right += senses.view.delay == delay &&
                 (!senses.filtering || senses.estimate.position_noise == 0);
    }
    recording_close(&trace);
    return (double)right / (double)trace.count;
}

START_TEST(it_finds_the_delays_of_the_real_hosts)
{
    static const char *const names[] = {"random-1", "random-2", "v5-physx-1", "v5-physx-3"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        char *path = format_text("%s/traces/%s.csv", shared, names[i]);
        ck_assert_double_gt(share_with_delay(path, i / 2, 4), 0.97);
        free(path);
    }
}
END_TEST

int main(int argc, char **argv)
{
    shared = getenv("SIMUROSOT_SHARED");
    shared = shared ? shared : argv[argc - 1];
    if (RUN_TESTS(it_finds_every_delay_and_shows_the_world_that_far_ahead) != EXIT_SUCCESS)
        return EXIT_FAILURE;
    return is_folder(shared) ? RUN_TESTS(it_finds_the_delays_of_the_real_hosts) : SKIPPED;
}
