#include <stdlib.h>
#include <string.h>

#include "cli/roster.h"
#include "commands/commands.h"
#include "commands/series_flags.h"
#include "os/files.h"
#include "os/system.h"
#include "reports/comparison.h"
#include "reports/report.h"
#include "settings/game_settings.h"
#include "text/text.h"
#include "tuning/tuner.h"

enum {
    UNSEEN_SEEDS = 2 * MOST_GAMES, /* The final check starts at least this far on. */
    MATCHES_A_LINE = 100
};

typedef struct progress {
    double lead_sum;
    int trials;
} progress;

static bool read_table(tuner *job, error *problem)
{
    player *module =
        player_open(&job->teams[0], &job->settings.hosting, &(player_setup){.side = BLUE}, problem);
    if (module) {
        job->info = module->info;
        memcpy(job->start, module->values, sizeof job->start);
        const incident *fault = &module->incidents.first[INCIDENT_FAULT];
        long matches = (long)greater(1, (double)job->matches) *
                       (job->evaluations ? job->evaluations : USUAL_MATCHES);
        job->gap = (shortfall){matches, matches, "matches"};
        if (fault->happened)
            note_team_fault(&job->gap.why, job->teams[0].label, fault->cycle, fault->cause);
    }
    player_close(module);
    return !failed(problem) && !failed(&job->gap.why);
}

static bool choose_parameters(tuner *job, const char *only, error *problem)
{
    const char *names[SS_MAX_PARAMETERS];
    int rows[SS_MAX_PARAMETERS];
    bool wanted[SS_MAX_PARAMETERS] = {false};
    int count = 0;
    for (int i = 0; i < job->info.parameter_count; i++) {
        const parameter_info *row = &job->info.parameters[i];
        if (strcmp(row->unit, "choice") != 0 && strcmp(row->unit, "retired") != 0 &&
            row->high > row->low) {
            names[count] = row->name;
            rows[count++] = i;
        }
    }
    char *list = format_text("%s", only ? only : "");
    for (char *name = strtok(list, ","); name && !failed(problem); name = strtok(NULL, ",")) {
        int index = find_name(name, names, count, "tunable parameter", problem);
        if (index >= 0)
            wanted[index] = true;
    }
    free(list);
    for (int i = 0; i < count; i++)
        if (!only || wanted[i])
            job->tuned[job->tuned_count++] = rows[i];
    return !failed(problem) && (job->tuned_count > 0 ||
                                FAIL(problem, "%s has no parameters to tune; choices do not count",
                                     job->teams[0].label));
}

static int check_on_new_seeds(const tuner *job, const double *values, long matches,
                              const arguments *given, output *out, error *problem)
{
    team_spec teams[MOST_TEAMS + 1];
    memcpy(teams + 1, job->teams, (size_t)job->team_count * sizeof *teams);
    match_settings settings = job->settings;
    settings.game.seed +=
        (uint64_t)greater(UNSEEN_SEEDS, (double)job->evaluations * (double)job->matches);
    series games = {0};
    int status = EXIT_SUCCESS;
    if (tuner_team(job, values, &teams[0], problem)) {
        free(teams[0].label);
        teams[0].label = format_text("%s, tuned", job->teams[0].label);
        json_t *header =
            series_header(COMPARISON, teams, job->team_count + 1, &settings, (matches + 1) / 2 * 4);
        if (series_init(&games, header, problem) &&
            series_play(&games, teams, &settings, &job->plan, problem)) {
            bool is_whole = shortfall_of(&games).missing == 0;
            if (is_whole)
                write_options(out->file, &job->info, values);
            if (is_whole && output_commit(out, problem) && !flag_text(given, "json"))
                puts("On seeds that were not used for tuning:");
            status = report_comparison(&games, NULL, given);
        }
    }
    series_free(&games);
    team_spec_free(&teams[0]);
    return status;
}

static estimate rate_in_drill(const tuner *job, const scenario_set *set, const team_spec *team,
                              long trials, shortfall *gap, error *problem)
{
    drill_settings settings = {job->settings, (int)greater((double)trials, set->count)};
    settings.match.game.seed +=
        (uint64_t)greater(UNSEEN_SEEDS, (double)job->evaluations * (double)job->matches);
    drill_result result;
    run_drill_set(set, team, &settings, &result, problem);
    estimate rate = drill_success_rate(&result);
    *gap = gap->missing ? *gap : result.gap;
    drill_result_free(&result);
    return rate;
}

static int check_in_drills(const tuner *job, const double *values, long trials,
                           const arguments *given, output *out, error *problem)
{
    team_spec tuned;
    shortfall gap = {0};
    json_t *rows = json_array();
    phrase lines = {""};
    extend(&lines, "On seeds that were not used for tuning, with %s:\n",
           describe_game(&job->settings.game).text);
    bool is_worse = false;
    tuner_team(job, values, &tuned, problem);
    for (const scenario_set *set = job->drills;
         set < job->drills + job->drill_count && !failed(problem); set++) {
        estimate before = rate_in_drill(job, set, &job->teams[0], trials, &gap, problem);
        estimate after = rate_in_drill(job, set, &tuned, trials, &gap, problem);
        is_worse |= after.high < before.low;
        json_array_append_new(rows,
                              json_pack("{so so so so so}", "scenario", json_text(set->name),
                                        "before", json_measure(before.value), "before_interval",
                                        json_interval(before), "after", json_measure(after.value),
                                        "after_interval", json_interval(after)));
        extend(&lines, "%.60s: %.1f%% (%.1f to %.1f) before, %.1f%% (%.1f to %.1f) tuned\n",
               plain(set->name).text, 100 * before.value, 100 * before.low, 100 * before.high,
               100 * after.value, 100 * after.low, 100 * after.high);
    }
    team_spec_free(&tuned);
    bool is_whole = !failed(problem) && !interrupted() && gap.missing == 0;
    if (is_whole)
        write_options(out->file, &job->info, values);
    bool as_json = flag_text(given, "json") != NULL;
    int status =
        failed(problem) || (is_whole && !output_commit(out, problem))
            ? EXIT_BAD_INPUT
            : begin_result(&gap, as_json
                                     ? with_game(json_pack("{si sO}", "version", 1, "drills", rows),
                                                 &job->settings.game)
                                     : NULL);
    if (is_whole && !as_json && !failed(problem))
        fputs(lines.text, stdout);
    json_decref(rows);
    return is_worse ? EXIT_NEGATIVE : status;
}

static void load_drills(tuner *job, const char *names, error *problem)
{
    job->drill_names = format_text("%s", names);
    for (char *name = strtok(job->drill_names, ","); name && !failed(problem);
         name = strtok(NULL, ",")) {
        APPEND(job->drills, job->drill_count, (scenario_set){0});
        scenario_set_load(&job->drills[job->drill_count - 1], name, problem);
    }
    if (!job->drills)
        set_error(problem, "--drill needs the name of a scenario");
}

static void show_trial(const tuner *job, int number, double lead)
{
    progress *lately = job->context;
    lately->lead_sum += lead;
    if (++lately->trials * job->matches < MATCHES_A_LINE && number < job->evaluations)
        return;
    fprintf(stderr,
            job->drills ? "trial %d of %d: %.1f successes in 10\n"
                        : "trial %d of %d: goal difference %+.2f\n",
            number, job->evaluations, lately->lead_sum / lately->trials);
    *lately = (progress){0};
}

static int run(const arguments *given, error *problem)
{
    tuner *job = allocate(1, sizeof *job);
    job->plan = flag_series_plan(given, problem);
    progress lately = {0};
    job->on_trial = show_trial;
    job->context = &lately;
    job->matches = (long)flag_integer(given, "matches", 0, 1, MOST_TRIAL_MATCHES, problem);
    job->evaluations = (int)flag_integer(given, "evaluations", 0, 1, MOST_EVALUATIONS, problem);
    long checks = (long)flag_integer(given, "check-matches", 200, 1, 100000, problem);
    const char *path = flag_output(given, "output", problem);
    const char *drills = flag_text(given, "drill");
    if (!failed(problem) &&
        (!path || !flag_text(given, "against") == !drills || (drills && given->count > 1)))
        set_error(problem, "give either opponents with --against or scenarios with --drill, and "
                           "the file for the result with -o");
    if (drills && !failed(problem))
        load_drills(job, drills, problem);
    job->settings = flag_drill_settings(given, job->drills, job->drill_count, problem);
    job->teams = parse_with_opponents(given, &job->team_count, problem);
    if (job->team_count >= MOST_TEAMS)
        set_error(problem, "more than %d opponents", MOST_TEAMS - 2);

    char *state_path = format_text("%s.jsonl", path ? path : "");
    double best[SS_MAX_PARAMETERS];
    output out = {0};
    int status = EXIT_SUCCESS;
    if (!failed(problem) && read_table(job, problem) &&
        choose_parameters(job, flag_text(given, "only"), problem) &&
        output_open(&out, path, "a result of tuning", problem) &&
        tuner_search(job, out.is_standard ? NULL : state_path, best, problem)) {
        status = (drills ? check_in_drills : check_on_new_seeds)(job, best, checks, given, &out,
                                                                 problem);
    } else if (failed(&job->gap.why) && !failed(problem) && !interrupted()) {
        status = begin_result(&job->gap,
                              flag_text(given, "json") ? json_pack("{si}", "version", 1) : NULL);
    }
    if (interrupted() && is_file(state_path))
        fputs("Stopped. The same command goes on from here.\n", stderr);
    output_discard(&out);
    free(state_path);
    free_teams(job->teams, job->team_count);
    for (int i = 0; i < job->drill_count; i++)
        free(job->drills[i].items);
    free(job->drills);
    free(job->drill_names);
    free(job);
    return status;
}

const command tune_command = {
    "tune",
    "TEAM --against TEAM... -o FILE.ini",
    "Optimise a team's parameters against opponents, or in drills",
    "Each trial is added to FILE.ini.jsonl, and the same command resumes from there. At the\n"
    "end it compares the result with the starting values on new seeds, as 'compare' does.",
    1,
    MOST_TEAMS,
    run,
    {{"against", "TEAM...", "the opponents"},
     {"drill", "SCENARIO,...", "instead of opponents: ten trials of a drill then count as a match"},
     {"output", "FILE.ini", "where the best values go; use them as TEAM:@FILE.ini", 'o'},
     {"only", "NAME,...", "tune just these parameters"},
     {"evaluations", "N",
      "how many sets of values to try (default 2000 / matches, and at least 200)"},
     {"matches", "N", "matches for each (default 1)"},
     {"check-matches", "N", "matches of the final comparison (default 200)"},
     {"jobs", "N", "matches at a time (default: one for each core)"},
     FORCE_FLAG,
     MATCH_FLAGS,
     JSON_FLAG},
};
