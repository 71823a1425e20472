#include <stdlib.h>

#include "cli/roster.h"
#include "commands/commands.h"
#include "os/files.h"
#include "os/system.h"
#include "os/text.h"
#include "physics/profile.h"
#include "reports/plot.h"
#include "reports/report.h"

static void print_seconds(double seconds)
{
    if (finite_number(seconds))
        printf(" %7.2f s", seconds);
    else
        printf(" %9s", "-");
}

static void report_team(const char *name, drill_result *result, ss_rules rules, json_t *teams)
{
    int trials = result->trials[YELLOW] + result->trials[BLUE];
    estimate success_rate = rate_of(result->successes[YELLOW] + result->successes[BLUE], trials);
    estimate goal_rate = rate_of(result->goals, trials);
    double rightwards = rate_of(result->successes[YELLOW], result->trials[YELLOW]).value;
    double leftwards = rate_of(result->successes[BLUE], result->trials[BLUE]).value;
    double cycles = samples_quantile(&result->shot_cycles, 0.5);
    double second = ss_physics_of(rules)->cycles_per_second;
    double to_goal = samples_quantile(&result->goal_cycles, 0.5) / second;
    warn_of_incidents(name, &result->incidents);
    if (teams) {
        json_t *row =
            json_pack("{so si sf so sf so sf sf si so so so}", "name", json_text(name), "trials",
                      trials, "goal_rate", goal_rate.value, "goal_rate_interval",
                      json_interval(goal_rate), "success_rate", success_rate.value,
                      "success_rate_interval", json_interval(success_rate), "success_as_yellow",
                      rightwards, "success_as_blue", leftwards, "conceded", result->conceded,
                      "median_shot_cycles", json_measure(cycles), "median_shot_seconds",
                      json_measure(cycles / second), "median_goal_seconds", json_measure(to_goal));
        json_array_append_new(teams, add_incidents(row, &result->incidents));
        return;
    }
    printf("%6.1f%%  %5.1f..%-5.1f %8.1f%% %7.1f%%", 100 * success_rate.value,
           100 * success_rate.low, 100 * success_rate.high, 100 * rightwards, 100 * leftwards);
    print_seconds(cycles / second);
    print_seconds(to_goal);
    printf("  %s\n", plain(name).text);
}

static int drill_teams(const arguments *given, const scenario *drill, const team_spec *teams,
                       drill_settings *settings, plot *picture, error *problem)
{
    int status = EXIT_SUCCESS;
    json_t *rows = flag_text(given, "json") ? json_array() : NULL;
    for (int i = 0; i < given->count - 1 && !failed(problem); i++) {
        drill_result result;
        if (picture->out)
            plot_begin_team(picture, settings);
        if (run_drill(drill, &teams[i], settings, &result, problem) && !interrupted()) {
            if (!rows && i == 0)
                printf("%s, %d trials\nsuccess  95%% interval as yellow  as blue   to shot   to "
                       "goal  team\n",
                       plain(drill->name).text, settings->trials);
            report_team(teams[i].label, &result, settings->match.game.rules, rows);
        }
        if (picture->out)
            plot_end_team(
                picture, teams[i].label,
                rate_of(result.successes[0] + result.successes[1], settings->trials).value);
        status |= has_faulted(&result.incidents);
        drill_result_free(&result);
    }
    if (rows && !failed(problem))
        print_json(json_pack("{si so sI si sO}", "version", 1, "scenario", json_text(drill->name),
                             "seed", (json_int_t)settings->match.game.seed, "trials",
                             settings->trials, "teams", rows));
    json_decref(rows);
    return status;
}

static int run(const arguments *given, error *problem)
{
    drill_settings settings = {.match = flag_match_settings(given, problem)};
    settings.trials = (int)flag_integer(given, "trials", 1000, 1, 1000000, problem);
    scenario drill;
    plot picture = {.drill = &drill,
                    .path_trials = (int)flag_integer(given, "paths", 6, 0, 100, problem)};
    const char *plot_path = flag_output(given, "plot", problem);
    if (failed(problem) || !scenario_load(&drill, given->words[0], problem))
        return EXIT_BAD_INPUT;

    note_team_files(drill.opponent);
    team_spec *teams = parse_teams(given->words + 1, given->count - 1, problem);
    output svg = {0};
    catch_interrupts();
    if (!failed(problem) && plot_path && output_open(&svg, plot_path, &plot_file, problem)) {
        picture.out = svg.file;
        plot_begin(&picture, given->count - 1);
    }
    int status = drill_teams(given, &drill, teams, &settings, &picture, problem);
    if (svg.file && !failed(problem) && !interrupted()) {
        plot_end(&picture);
        output_commit(&svg, problem);
    }
    output_discard(&svg);
    free_teams(teams, given->count - 1);
    return status;
}

const command drill_command = {
    "drill",
    "SCENARIO TEAM...",
    "Run teams through the same starts of a scenario",
    "A scenario is an INI file, or open-goal, moving-ball, wall-ball, with-keeper, penalty\n"
    "or keeper-saves. Trials alternate between the colours. Times are medians.",
    2,
    UNLIMITED,
    run,
    {{"trials", "N", "how many starts (default 1000)"},
     {"plot", "FILE.svg", "draw paths, and a map of success by start position"},
     {"paths", "N", "how many trials' paths to draw (default 6)"},
     FORCE_FLAG,
     SEED_FLAG,
     RULES_FLAG,
     NOISE_FLAG,
     DELAY_FLAG,
     CONFIG_FLAG,
     HOSTING_FLAGS,
     JSON_FLAG},
};
