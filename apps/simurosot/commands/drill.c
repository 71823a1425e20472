#include <stdlib.h>
#include <string.h>

#include "cli/roster.h"
#include "commands/commands.h"
#include "commands/drill_recorder.h"
#include "os/files.h"
#include "os/system.h"
#include "physics/profile.h"
#include "reports/plot.h"
#include "reports/report.h"
#include "settings/game_settings.h"
#include "text/text.h"

enum {
    TRIALS_FROM_EACH_START = 10,
    MOST_LISTED = 5
};

typedef struct session {
    scenario_set set;
    drill_settings settings;
    team_spec *teams;
    int team_count;
    plot picture;
    drill_recorder recorder;
} session;

static json_t *json_failures(const drill_result *result)
{
    json_t *list = json_array();
    for (int i = 0; i < result->failure_kinds; i++)
        json_array_append_new(list, json_pack("{ss si}", "cause", result->failures[i].cause.text,
                                              "trials", result->failures[i].count));
    return list;
}

static json_t *json_starts(const scenario_set *set, const drill_result *result)
{
    json_t *list = json_array();
    for (int i = 0; i < set->count; i++)
        json_array_append_new(
            list, json_pack("{so si si}", "scenario", json_text(set->items[i].name), "trials",
                            result->starts[i].trials, "successes", result->starts[i].successes));
    return list;
}

static void print_seconds(double seconds)
{
    if (finite_number(seconds))
        printf(" %7.2f s", seconds);
    else
        printf(" %9s", "-");
}

static void report_team(const char *name, const scenario_set *set, drill_result *result,
                        ss_rules rules, json_t *teams)
{
    int trials = result->trials[YELLOW] + result->trials[BLUE];
    estimate success_rate = drill_success_rate(result);
    estimate goal_rate = drill_rate(result, result->goals);
    double rightwards = rate_of(result->successes[YELLOW], result->trials[YELLOW]).value;
    double leftwards = rate_of(result->successes[BLUE], result->trials[BLUE]).value;
    double cycles = samples_quantile(&result->shot_cycles, 0.5);
    double second = ss_physics_of(rules)->cycles_per_second;
    double to_goal = samples_quantile(&result->goal_cycles, 0.5) / second;
    warn_of_incidents(name, &result->incidents);
    if (teams) {
        json_t *row = json_pack(
            "{so si si so so so so sf sf si so so so}", "name", json_text(name), "trials", trials,
            "distinct_trials", result->distinct, "goal_rate", json_measure(goal_rate.value),
            "goal_rate_interval", json_interval(goal_rate), "success_rate",
            json_measure(success_rate.value), "success_rate_interval", json_interval(success_rate),
            "success_as_yellow", rightwards, "success_as_blue", leftwards, "conceded",
            result->conceded, "median_shot_cycles", json_measure(cycles), "median_shot_seconds",
            json_measure(cycles / second), "median_goal_seconds", json_measure(to_goal));
        json_object_set_new(row, "failures", json_failures(result));
        if (set->count > 1)
            json_object_set_new(row, "starts", json_starts(set, result));
        json_array_append_new(teams, add_incidents(row, &result->incidents));
        return;
    }
    if (trials == 0)
        return;
    printf("%6.1f%%  %5.1f..%-5.1f %8.1f%% %7.1f%%", 100 * success_rate.value,
           100 * success_rate.low, 100 * success_rate.high, 100 * rightwards, 100 * leftwards);
    print_seconds(cycles / second);
    print_seconds(to_goal);
    printf("  %s\n", plain(name).text);
}

static void print_failures(const char *name, const scenario_set *set, const drill_result *result)
{
    int repeats = result->trials[YELLOW] + result->trials[BLUE] - result->distinct;
    if (repeats > 0)
        printf("\n%d trials of %s repeated others exactly, so the interval counts %d. --noise "
               "varies them.\n",
               repeats, plain(name).text, result->distinct);
    if (result->failure_kinds == 0)
        return;
    printf("\nHow the failed trials of %s ended:\n", plain(name).text);
    for (int i = 0; i < result->failure_kinds; i++)
        printf("%7d  %s\n", result->failures[i].count, result->failures[i].cause.text);
    int weak = 0;
    for (int i = 0; i < set->count && set->count > 1; i++)
        if (result->starts[i].successes < result->starts[i].trials && weak++ < MOST_LISTED)
            printf("%s%s", weak == 1 ? "It failed from " : ", ",
                   plain(file_name(set->items[i].name)).text);
    if (weak > 0)
        printf("%s (%d of %d starts)\n", weak > MOST_LISTED ? ", ..." : "", weak, set->count);
}

static void watch_cycle(void *context, const trial *current, const record *cycle)
{
    session *all = context;
    drill_recorder_cycle(&all->recorder, cycle);
    if (all->picture.out)
        plot_cycle(&all->picture, current, cycle);
}

static void watch_trial(void *context, const trial *done)
{
    session *all = context;
    drill_recorder_trial(&all->recorder, done, YELLOW, NULL);
    plot_trial(&all->picture, done);
}

static void watch_fault(void *context, const trial *cut_short, colour side, const char *cause)
{
    drill_recorder_trial(&((session *)context)->recorder, cut_short, side, cause);
}

static bool drill_team(session *all, const team_spec *team, drill_result *result, error *problem)
{
    drill_recorder_begin_team(&all->recorder, team->label);
    if (all->picture.out)
        plot_begin_team(&all->picture);
    if (!run_drill_set(&all->set, team, &all->settings, result, problem) || interrupted())
        return false;
    drill_recorder_end_team(&all->recorder);
    if (all->picture.out)
        plot_end_team(&all->picture, team->label, all->set.name, result);
    return true;
}

static int report_teams(const session *all, drill_result *results, const shortfall *gap,
                        bool as_json)
{
    const drill_settings *settings = &all->settings;
    json_t *rows = as_json ? json_array() : NULL;
    int status = as_json ? EXIT_SUCCESS : begin_result(gap, NULL);
    if (!as_json && gap->missing < gap->wanted)
        printf("%s, %d trials, %s\nsuccess  95%% interval as yellow  as blue   to shot   to goal  "
               "team\n",
               plain(all->set.name).text, settings->trials,
               describe_game(&settings->match.game).text);
    for (int i = 0; i < all->team_count; i++)
        report_team(all->teams[i].label, &all->set, &results[i], settings->match.game.rules, rows);
    for (int i = 0; i < all->team_count && !as_json; i++)
        print_failures(all->teams[i].label, &all->set, &results[i]);
    if (!as_json)
        return status;
    json_t *whole =
        json_pack("{si so sI si so}", "version", 1, "scenario", json_text(all->set.name), "seed",
                  (json_int_t)settings->match.game.seed, "trials", settings->trials, "teams", rows);
    return begin_result(gap, with_game(whole, &settings->match.game));
}

static int drill_teams(session *all, bool as_json, shortfall *gap, error *problem)
{
    drill_result *results = allocate((size_t)all->team_count, sizeof *results);
    long wanted = (long)all->settings.trials * all->team_count;
    *gap = (shortfall){wanted, wanted, "trials"};
    for (int i = 0; i < all->team_count && !failed(problem) && !interrupted(); i++) {
        if (drill_team(all, &all->teams[i], &results[i], problem) && !failed(&gap->why))
            gap->why = results[i].gap.why;
        gap->missing -= results[i].trials[YELLOW] + results[i].trials[BLUE];
    }
    if (interrupted())
        set_error(&gap->why, "the run was stopped");
    int status = failed(problem) ? EXIT_BAD_INPUT : report_teams(all, results, gap, as_json);
    for (int i = 0; i < all->team_count; i++)
        drill_result_free(&results[i]);
    free(results);
    return status;
}

static void check_opponents(const scenario_set *set, const char *opponent, error *problem)
{
    bool opposed = false;
    for (const scenario *drill = set->items; drill < set->items + set->count; drill++) {
        if (!opponent && (drill == set->items || strcmp(drill->opponent, drill[-1].opponent) != 0))
            note_team_files(drill->opponent);
        opposed |= scenario_is_opposed(drill);
    }
    if (opponent && !opposed)
        set_error(problem, "%s: has no away robot for the team of --against to run", set->name);
    if (opponent)
        free_teams(parse_teams((char *[]){(char *)opponent}, 1, problem), 1);
}

static void read_roles(drill_settings *settings, const scenario *drill, const arguments *given,
                       error *problem)
{
    settings->sets_keeper = flag_text(given, "keeper") != NULL;
    settings->sets_kicker = flag_text(given, "kicker") != NULL;
    settings->roles.keeper = (int)flag_integer(given, "keeper", 0, 0, SS_TEAM_SIZE - 1, problem);
    settings->roles.kicker = (int)flag_integer(given, "kicker", 0, 0, SS_TEAM_SIZE - 1, problem);
    if ((settings->sets_keeper || settings->sets_kicker) && !drill->by_role[YELLOW])
        set_error(
            problem,
            "%s: has no [home_keeper] or [home_kicker], so --keeper and --kicker do not apply",
            drill->name);
}

static bool prepare(session *all, const arguments *given, error *problem)
{
    if (!scenario_set_load(&all->set, given->words[0], problem))
        return false;
    drill_settings *settings = &all->settings;
    *settings = (drill_settings){
        .on_cycle = watch_cycle, .on_trial = watch_trial, .on_fault = watch_fault, .context = all};
    settings->opponent = flag_text(given, "against");
    check_opponents(&all->set, settings->opponent, problem);
    arguments of_teams = {given->words + 1, given->count - 1, given->flags, given->flag_count};
    settings->match = flag_drill_settings(&of_teams, &all->set, 1, problem);
    int usual = all->set.count > 1 ? TRIALS_FROM_EACH_START * all->set.count : 1000;
    settings->trials = (int)flag_integer(given, "trials", usual, 1, 1000000, problem);
    read_roles(settings, all->set.items, given, problem);
    all->picture.path_trials = (int)flag_integer(given, "paths", 6, 0, 100, problem);
    all->team_count = of_teams.count;
    all->teams = parse_teams(of_teams.words, all->team_count, problem);
    if (failed(problem) ||
        !drill_recorder_open(&all->recorder, given, &all->set, &settings->match.game, problem))
        return false;
    settings->wants_drawing = all->recorder.wanted;
    return true;
}

static int run(const arguments *given, error *problem)
{
    session all = {0};
    output svg = {0};
    shortfall gap = {0};
    int status = EXIT_SUCCESS;
    const char *plot_path = flag_output(given, "plot", problem);
    catch_interrupts();
    if (!failed(problem) && prepare(&all, given, problem) &&
        (!plot_path || plot_open(&svg, plot_path, problem))) {
        all.picture.out = svg.file;
        if (svg.file)
            plot_begin(&all.picture, all.team_count, all.settings.match.game.rules);
        status = drill_teams(&all, flag_text(given, "json") != NULL, &gap, problem);
    }
    if (svg.file && !failed(problem) && gap.missing == 0) {
        plot_end(&all.picture);
        output_commit(&svg, problem);
    }
    phrase alert = shortfall_phrase(&gap);
    all.recorder.replay.alert = alert.text;
    if (!failed(problem) && !interrupted())
        drill_recorder_finish(&all.recorder, problem);
    drill_recorder_close(&all.recorder);
    output_discard(&svg);
    free_teams(all.teams, all.team_count);
    free(all.set.items);
    return status;
}

const command drill_command = {
    "drill",
    "SCENARIO TEAM...",
    "Run teams through the same starts of a scenario",
    "A scenario is an INI file, a folder of them, or open-goal, moving-ball, wall-ball,\n"
    "with-keeper, penalty or keeper-saves. The restarts kick-off, goal-kick, penalty,\n"
    "free-ball and shoot-out each have two more, as in kick-off-attack and kick-off-defend.\n"
    "Trials alternate between the colours. Times are medians.",
    2,
    UNLIMITED,
    run,
    {{"trials", "N", "how many starts (default 1000; for a folder, 10 from each file)"},
     {"against", "TEAM", "who runs the away robots (default: as the scenario says)"},
     {"keeper", "ROBOT", "which of 0 to 4 keeps goal (default: as the team places them)"},
     {"kicker", "ROBOT", "which of 0 to 4 kicks (default: as the team places them)"},
     DRILL_RECORDER_FLAGS,
     {"plot", "FILE.svg", "draw paths, and a map of success by start position"},
     {"paths", "N", "how many trials' paths to draw (default 6)", 0, "plot"},
     FORCE_FLAG,
     SEED_FLAG,
     {"rules", "middle|v5", "the referee (default: the scenario's and the project's, or middle)"},
     NOISE_FLAG,
     DELAY_FLAG,
     CONFIG_FLAG,
     HOSTING_FLAGS,
     JSON_FLAG},
};
