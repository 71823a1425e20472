#include "commands/commands.h"
#include "commands/drill_recorder.h"
#include "physics/profile.h"
#include "reports/plot.h"

enum {
    TRIALS_FROM_EACH_START = 10,
    MOST_LISTED = 5
};

typedef struct session {
    scenario_set set;
    drill_settings settings;
    roster named;
    plot picture;
    drill_recorder recorder;
} session;

static double success_as(const drill_result *result, colour side)
{
    return result->by_colour[side].successes / greater(1, result->by_colour[side].trials);
}

static json_t *json_team(const char *name, const scenario_set *set, drill_result *result,
                         double second)
{
    estimate success_rate = drill_success_rate(result);
    estimate goal_rate = drill_rate(result, result->goals);
    double cycles = samples_quantile(&result->shot_cycles, 0.5);
    json_t *row =
        json_pack("{so si si so so so so sf sf si so so so s[]}", "name", json_text(name), "trials",
                  result->all.trials, "distinct_trials", result->distinct, "goal_rate",
                  json_measure(goal_rate.value), "goal_rate_interval", json_interval(goal_rate),
                  "success_rate", json_measure(success_rate.value), "success_rate_interval",
                  json_interval(success_rate), "success_as_yellow", success_as(result, YELLOW),
                  "success_as_blue", success_as(result, BLUE), "conceded", result->conceded,
                  "median_shot_cycles", json_measure(cycles), "median_shot_seconds",
                  json_measure(cycles / second), "median_goal_seconds",
                  json_measure(samples_quantile(&result->goal_cycles, 0.5) / second), "failures");
    for (int i = 0; i < result->failure_kinds; i++)
        add_item(row, "failures",
                 json_pack("{ss si}", "cause", result->failures[i].cause.text, "trials",
                           result->failures[i].count));
    for (int i = 0; set->count > 1 && i < set->count; i++)
        add_item(row, "starts",
                 json_pack("{so si si}", "scenario", json_text(set->items[i].name), "trials",
                           result->starts[i].trials, "successes", result->starts[i].successes));
    return add_incidents(row, &result->incidents);
}

static void print_median(samples *cycles, double second)
{
    if (cycles->count > 0)
        printf(" %7.2f s", samples_quantile(cycles, 0.5) / second);
    else
        printf(" %9s", "-");
}

static void print_team(const char *name, drill_result *result, double second)
{
    estimate rate = drill_success_rate(result);
    printf("%6.1f%%  %5.1f..%-5.1f %8.1f%% %7.1f%%", 100 * rate.value, 100 * rate.low,
           100 * rate.high, 100 * success_as(result, YELLOW), 100 * success_as(result, BLUE));
    print_median(&result->shot_cycles, second);
    print_median(&result->goal_cycles, second);
    printf("  %s\n", plain(name).text);
}

static void print_failures(const char *name, const scenario_set *set, const drill_result *result)
{
    int repeats = result->all.trials - result->distinct;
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
    drill_recorder_trial(&all->recorder, done);
    if (!done->fault)
        plot_trial(&all->picture, done);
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
    const ss_game_settings *game = &all->settings.match.game;
    const team_spec *teams = all->named.teams;
    double second = ss_physics_of(game->rules)->cycles_per_second;
    for (int i = 0; i < all->named.count; i++)
        warn_of_incidents(teams[i].label, &results[i].incidents);
    if (as_json) {
        json_t *rows = json_array();
        for (int i = 0; i < all->named.count; i++)
            json_array_append_new(rows, json_team(teams[i].label, &all->set, &results[i], second));
        json_t *whole = json_pack("{si so sI si so}", "version", 1, "scenario",
                                  json_text(all->set.name), "seed", (json_int_t)game->seed,
                                  "trials", all->settings.trials, "teams", rows);
        return begin_result(gap, with_game(whole, game));
    }
    int status = begin_result(gap, NULL);
    if (gap->missing < gap->wanted)
        printf("%s, %d trials, %s\nsuccess  95%% interval as yellow  as blue   to shot   to goal  "
               "team\n",
               plain(all->set.name).text, all->settings.trials, describe_game(game).text);
    for (int i = 0; i < all->named.count; i++)
        if (results[i].all.trials > 0)
            print_team(teams[i].label, &results[i], second);
    for (int i = 0; i < all->named.count; i++)
        print_failures(teams[i].label, &all->set, &results[i]);
    return status;
}

static int drill_teams(session *all, bool as_json, shortfall *gap, error *problem)
{
    drill_result *results = allocate((size_t)all->named.count, sizeof *results);
    long wanted = (long)all->settings.trials * all->named.count;
    *gap = (shortfall){wanted, wanted, "trials"};
    for (int i = 0; i < all->named.count && !failed(problem) && !interrupted(); i++) {
        if (drill_team(all, &all->named.teams[i], &results[i], problem) && !failed(&gap->why))
            gap->why = results[i].gap.why;
        gap->missing -= results[i].all.trials;
    }
    if (interrupted())
        set_error(&gap->why, "the run was stopped");
    int status = failed(problem) ? EXIT_BAD_INPUT : report_teams(all, results, gap, as_json);
    for (int i = 0; i < all->named.count; i++)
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
        roster_free((roster[]){parse_teams((char *[]){(char *)opponent}, 1, problem)});
}

static void read_roles(drill_settings *settings, const scenario *drill, const arguments *given,
                       error *problem)
{
    int keeper = (int)flag_integer(given, "keeper", SS_NO_ROBOT, 0, SS_TEAM_SIZE - 1, problem);
    int kicker = (int)flag_integer(given, "kicker", SS_NO_ROBOT, 0, SS_TEAM_SIZE - 1, problem);
    settings->roles = (team_roles){keeper, kicker};
    settings->sets_roles = keeper != SS_NO_ROBOT || kicker != SS_NO_ROBOT;
    if (settings->sets_roles && !drill->by_role[YELLOW])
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
    *settings = (drill_settings){.opponent = flag_text(given, "against"),
                                 .on_cycle = watch_cycle,
                                 .on_trial = watch_trial,
                                 .context = all};
    check_opponents(&all->set, settings->opponent, problem);
    game_sources from = {given->words + 1, given->count - 1, &all->set, 1};
    settings->match = flag_game(given, from, problem);
    int usual = all->set.count > 1 ? TRIALS_FROM_EACH_START * all->set.count : 1000;
    settings->trials = (int)flag_integer(given, "trials", usual, 1, 1000000, problem);
    read_roles(settings, all->set.items, given, problem);
    all->picture.path_trials = (int)flag_integer(given, "paths", 6, 0, 100, problem);
    all->named = parse_teams(from.teams, from.team_count, problem);
    if (failed(problem) ||
        !drill_recorder_open(&all->recorder, given, &all->set, &settings->match.game, problem))
        return false;
    settings->wants_drawing = all->recorder.wanted;
    return true;
}

static int run(const arguments *given, error *problem)
{
    session all = {0};
    SCOPED_BY(output_discard, output) svg = {0};
    shortfall gap = {0};
    int status = EXIT_SUCCESS;
    const char *plot_path = flag_output(given, "plot", problem);
    catch_interrupts();
    if (!failed(problem) && prepare(&all, given, problem) &&
        (!plot_path || plot_open(&svg, plot_path, problem))) {
        all.picture.out = svg.file;
        if (svg.file)
            plot_begin(&all.picture, all.named.count, all.settings.match.game.rules);
        status = drill_teams(&all, flag_text(given, "json"), &gap, problem);
    }
    if (svg.file && !failed(problem) && gap.missing == 0) {
        plot_end(&all.picture);
        output_commit(&svg, problem);
    }
    phrase alert = shortfall_phrase(&gap);
    all.recorder.tape.replay.alert = alert.text;
    if (!failed(problem) && !interrupted())
        recorder_commit(&all.recorder.tape, &all.recorder.ending, problem);
    drill_recorder_close(&all.recorder);
    roster_free(&all.named);
    scenario_set_free(&all.set);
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
    run,
    {{"trials", "N", "how many starts (default 1000; for a folder, 10 from each file)"},
     {"against", "TEAM", "who runs the away robots (default: as the scenario says)"},
     {"keeper", "ROBOT", "which of 0 to 4 keeps goal (default: as the team places them)"},
     {"kicker", "ROBOT", "which of 0 to 4 kicks (default: as the team places them)"},
     DRILL_RECORDER_FLAGS,
     {"plot", "FILE.svg", "draw paths, and a map of success by start position"},
     {"paths", "N", "how many trials' paths to draw (default 6)", 0, {"plot"}},
     FORCE_FLAG,
     SEED_FLAG,
     {"rules", "middle|v5", "the referee (default: the scenario's and the project's, or middle)"},
     NOISE_FLAG,
     DELAY_FLAG,
     CONFIG_FLAG,
     HOSTING_FLAGS,
     JSON_FLAG},
};
