#include <stdlib.h>

#include "cli/roster.h"
#include "commands/commands.h"
#include "experiments/drill.h"
#include "experiments/statistics.h"
#include "os/pool.h"
#include "os/system.h"
#include "physics/profile.h"
#include "reports/plot.h"
#include "reports/report.h"

enum {
    SHOOTERS = 3,
    DRILLS = 2,
    BATCH = 100
};

typedef struct figures {
    int goals[SHOOTERS];
    samples shot_cycles[SHOOTERS];
} figures;

/* A job is a batch of one shooter's trials in one drill. */
typedef struct study {
    drill_settings settings;
    scenario drills[DRILLS];
    team_spec *teams;
    figures found[DRILLS];
    long next;
} study;

static long next_batch(void *context)
{
    study *all = context;
    return all->next / SHOOTERS / DRILLS * BATCH < all->settings.trials ? all->next++ : NO_JOB;
}

static char *run_batch(void *context, long job, error *problem)
{
    const study *all = context;
    drill_settings batch = all->settings;
    batch.first_trial = (int)(job / SHOOTERS / DRILLS * BATCH);
    batch.trials = (int)lesser(BATCH, all->settings.trials - batch.first_trial);
    drill_result result;
    if (!run_drill(&all->drills[job / SHOOTERS % DRILLS], &all->teams[job % SHOOTERS], &batch,
                   &result, problem))
        return NULL;
    json_t *numbers = json_pack("[i]", result.goals);
    for (size_t i = 0; i < result.shot_cycles.count; i++)
        json_array_append_new(numbers, json_real(result.shot_cycles.values[i]));
    char *line = json_dumps(numbers, JSON_COMPACT);
    json_decref(numbers);
    drill_result_free(&result);
    return line;
}

static bool add_batch(void *context, long job, const char *line, error *problem)
{
    (void)problem;
    figures *found = &((study *)context)->found[job / SHOOTERS % DRILLS];
    json_t *numbers = json_loads(line, 0, NULL);
    found->goals[job % SHOOTERS] += (int)json_integer_value(json_array_get(numbers, 0));
    for (size_t i = 1; i < json_array_size(numbers); i++)
        samples_add(&found->shot_cycles[job % SHOOTERS],
                    json_real_value(json_array_get(numbers, i)));
    json_decref(numbers);
    return true;
}

static void print_rates(const char *title, const char *published, const figures *found, int trials)
{
    printf("%-26s%-24s", title, published);
    for (int i = 0; i < SHOOTERS; i++) {
        estimate rate = rate_of(found->goals[i], trials);
        printf("%12.1f%%", 100 * rate.value);
    }
    printf("\n%-50s", "  95% interval");
    for (int i = 0; i < SHOOTERS; i++) {
        estimate rate = rate_of(found->goals[i], trials);
        char interval[32];
        snprintf(interval, sizeof interval, "%.1f..%.1f", 100 * rate.low, 100 * rate.high);
        printf("%13s", interval);
    }
    putchar('\n');
}

static void print_study(study *all)
{
    int trials = all->settings.trials;
    double second = ss_physics_of(all->settings.match.game.rules)->cycles_per_second;
    printf("%d trials each\n\n%-26s%-24s%13s%13s%13s\n", trials, "", "published (basic, arc)",
           all->teams[0].label, all->teams[1].label, all->teams[2].label);
    print_rates("open play, goal rate", "56%, 17.6% higher", &all->found[0], trials);
    printf("%-26s%-24s", "open play, time to shot", "arc 1.245 s sooner");
    for (int i = 0; i < SHOOTERS; i++)
        printf("%11.2f s", samples_quantile(&all->found[0].shot_cycles[i], 0.5) / second);
    putchar('\n');
    print_rates("penalties, goal rate", "lower, 78%", &all->found[1], trials);
}

static void draw_study(const study *all, FILE *out)
{
    static const char *const headings[DRILLS] = {"Goal rate in open play",
                                                 "Goal rate at penalties"};
    /* The paper's other rates are given only as higher or lower. */
    static const double published[DRILLS][SHOOTERS] = {{0.56}, {0, 0.78}};
    rate_bar bars[DRILLS * SHOOTERS];
    for (int i = 0; i < COUNT_OF(bars); i++) {
        int drill = i / SHOOTERS;
        int shooter = i % SHOOTERS;
        bars[i] = (rate_bar){shooter ? NULL : headings[drill], all->teams[shooter].label,
                             rate_of(all->found[drill].goals[shooter], all->settings.trials),
                             published[drill][shooter]};
    }
    plot_rates(out, bars, COUNT_OF(bars));
}

static int run(const arguments *given, error *problem)
{
    study all = {.settings.match = flag_match_settings(given, problem)};
    all.settings.trials = (int)flag_integer(given, "trials", 1000, 1, 1000000, problem);
    all.teams = parse_teams((char *[]){"basic", "paper", "arcshot"}, SHOOTERS, problem);
    const char *path = flag_output(given, "plot", problem);
    output svg = {0};
    if (!failed(problem) && (!path || plot_open(&svg, path, problem)) &&
        scenario_load(&all.drills[0], "with-keeper", problem) &&
        scenario_load(&all.drills[1], "penalty", problem) &&
        run_pool(&(pool_work){&all, next_batch, add_batch, run_batch},
                 (int)lesser(core_count(), MOST_WORKERS), problem)) {
        print_study(&all);
        if (path) {
            draw_study(&all, svg.file);
            output_commit(&svg, problem);
        }
    }
    output_discard(&svg);
    for (int i = 0; i < DRILLS * SHOOTERS; i++)
        samples_free(&all.found[i / SHOOTERS].shot_cycles[i % SHOOTERS]);
    free_teams(all.teams, SHOOTERS);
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
    {{"trials", "N", "how many starts (default 1000)"},
     {"plot", "FILE.svg", "draw the goal rates beside the published ones"},
     FORCE_FLAG,
     SEED_FLAG,
     NOISE_FLAG,
     DELAY_FLAG},
};
