#include <stdlib.h>

#include "commands.h"
#include "lab/drill.h"
#include "lab/statistics.h"
#include "report.h"

enum {
    SHOOTERS = 3,
    CYCLES_PER_SECOND = 60
};

typedef struct figures {
    estimate goals[SHOOTERS];
    double seconds[SHOOTERS];
} figures;

static figures measure(const char *name, const entrant *teams, const drill_settings *settings,
                       error *problem)
{
    figures found = {0};
    scenario drill;
    if (failed(problem) || !scenario_load(&drill, name, problem))
        return found;
    for (int i = 0; i < SHOOTERS && !failed(problem); i++) {
        drill_result result;
        run_drill(&drill, &teams[i], settings, &result, problem);
        found.goals[i] = rate_of(result.goals, settings->trials);
        found.seconds[i] = samples_quantile(&result.shot_cycles, 0.5) / CYCLES_PER_SECOND;
        drill_result_free(&result);
    }
    return found;
}

static void print_rates(const char *title, const char *published, const figures *found)
{
    printf("%-26s%-24s", title, published);
    for (int i = 0; i < SHOOTERS; i++)
        printf("%6.1f%% +-%3.1f", 100 * found->goals[i].value,
               50 * (found->goals[i].high - found->goals[i].low));
    putchar('\n');
}

static int run(const arguments *given, error *problem)
{
    char *names[SHOOTERS] = {"basic", "paper", "arcshot"};
    drill_settings settings = {.match = flag_match_settings(given, problem)};
    settings.trials = (int)flag_integer(given, "trials", 1000, 1, 1000000, problem);
    entrant *teams = parse_entrants(names, SHOOTERS, problem);
    figures open_play = measure("with-keeper", teams, &settings, problem);
    figures penalties = measure("penalty", teams, &settings, problem);
    free_entrants(teams, SHOOTERS);
    if (failed(problem))
        return EXIT_BAD_INPUT;

    printf("%d trials each; +- is the 95%% interval\n\n%-26s%-24s%13s%13s%13s\n", settings.trials,
           "", "published (basic, arc)", names[0], names[1], names[2]);
    print_rates("open play, goal rate", "56%, 17.6% higher", &open_play);
    printf("%-26s%-24s", "open play, time to shot", "arc 1.245 s sooner");
    for (int i = 0; i < SHOOTERS; i++)
        printf("%11.2f s", open_play.seconds[i]);
    putchar('\n');
    print_rates("penalties, goal rate", "lower, 78%", &penalties);
    return EXIT_SUCCESS;
}

const command reproduce_command = {
    "reproduce",
    "",
    "Rerun the comparison of the arc-shot paper",
    "Runs basic, paper and arcshot through the drills with-keeper and penalty.",
    0,
    0,
    run,
    {{"trials", "N", "how many starts (default 1000)"}, SEED_FLAG, NOISE_FLAG},
};
