#include "commands/commands.h"
#include "commands/series_flags.h"
#include "reports/series_reports.h"
#include "tuning/tuner.h"

enum {
    UNSEEN_SEEDS = 2 * MOST_GAMES, /* The final check starts at least this far on. */
    MATCHES_A_LINE = 100
};

static bool read_table(tuner *job, error *problem)
{
    player *module =
        player_open(&job->teams[0], &job->settings.hosting, &(player_setup){.side = BLUE}, problem);
    if (module) {
        job->info = module->info;
        memcpy(job->start, module->values, sizeof job->start);
        long matches = (long)greater(1, (double)job->matches) *
                       (job->evaluations ? job->evaluations : USUAL_MATCHES);
        job->gap = (shortfall){matches, matches, "matches"};
        note_team_fault(&job->gap.why, job->teams[0].label, &module->incidents);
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
        if (!IS_ANY(row->unit, "choice", "retired") && row->high > row->low) {
            names[count] = row->name;
            rows[count++] = i;
        }
    }
    SCOPED_TEXT list = format_text("%s", only ? only : "");
    for (char *name = strtok(list, ","); name && !failed(problem); name = strtok(NULL, ",")) {
        int index = find_name(name, names, count, "tunable parameter", problem);
        if (index >= 0)
            wanted[index] = true;
    }
    for (int i = 0; i < count; i++)
        if (!only || wanted[i])
            job->tuned[job->tuned_count++] = rows[i];
    return !failed(problem) && (job->tuned_count > 0 ||
                                FAIL(problem, "%s has no parameters to tune; choices do not count",
                                     job->teams[0].label));
}

static bool save_values(const tuner *job, const double *values, output *out, error *problem)
{
    write_options(out->file, &job->info, values);
    return output_commit(out, problem);
}

static estimate rate_in_drill(const tuner *job, const scenario_set *set, const team_spec *team,
                              long trials, shortfall *gap, error *problem)
{
    drill_settings settings = {job->settings, (int)greater((double)trials, set->count)};
    SCOPED(drill_result) result = {0};
    run_drill_set(set, team, &settings, &result, problem);
    *gap = gap->missing ? *gap : result.gap;
    return drill_success_rate(&result);
}

/* These two save the tuned values, unless something is missing. They give the exit status. */
static int check_in_matches(const tuner *job, const team_spec *tuned, const double *values,
                            long matches, const arguments *given, output *out, error *problem)
{
    team_spec teams[MOST_TEAMS + 1] = {*tuned};
    memcpy(teams + 1, job->teams, (size_t)job->team_count * sizeof *teams);
    SCOPED_TEXT label = format_text("%s, tuned", tuned->label);
    teams[0].label = label;
    SCOPED(series) games = {0};
    json_t *header = series_header(COMPARISON, teams, job->team_count + 1, &job->settings,
                                   (matches + 1) / 2 * 4);
    if (!series_init(&games, header, problem) ||
        !series_play(&games, teams, &job->settings, &job->plan, problem))
        return EXIT_BAD_INPUT;
    if (shortfall_of(&games).missing == 0 && save_values(job, values, out, problem) &&
        !flag_text(given, "json"))
        puts("On seeds that were not used for tuning:");
    return report_comparison(&games, NULL, given);
}

static int check_in_drills(const tuner *job, const team_spec *tuned, const double *values,
                           long trials, const arguments *given, output *out, error *problem)
{
    shortfall gap = {0};
    json_auto_t *rows = json_array();
    phrase lines = {""};
    bool is_worse = false;
    for (const scenario_set *set = job->drills;
         set < job->drills + job->drill_count && !failed(problem); set++) {
        estimate before = rate_in_drill(job, set, &job->teams[0], trials, &gap, problem);
        estimate after = rate_in_drill(job, set, tuned, trials, &gap, problem);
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
    bool is_whole = !interrupted() && gap.missing == 0;
    if (failed(problem) || (is_whole && !save_values(job, values, out, problem)))
        return EXIT_BAD_INPUT;
    json_t *json =
        flag_text(given, "json") ? json_pack("{si sO}", "version", 1, "drills", rows) : NULL;
    if (is_whole && !json)
        printf("On seeds that were not used for tuning, with %s:\n%s",
               describe_game(&job->settings.game).text, lines.text);
    return begin_result(&gap, with_game(json, &job->settings.game)) || is_worse;
}

static void show_evaluation(const tuner *job, int number, double lead)
{
    static double lead_sum;
    static int count;
    lead_sum += lead;
    if (++count * job->matches < MATCHES_A_LINE && number < job->evaluations)
        return;
    fprintf(stderr,
            job->drills ? "evaluation %d of %d: %.1f successes in 10\n"
                        : "evaluation %d of %d: goal difference %+.2f\n",
            number, job->evaluations, lead_sum / count);
    lead_sum = count = 0;
}

static void free_drills(tuner *job)
{
    for (int i = 0; i < job->drill_count; i++)
        scenario_set_free(&job->drills[i]);
    free(job->drills);
}

static int search_and_check(tuner *job, const char *path, long checks, const arguments *given,
                            error *problem)
{
    SCOPED_TEXT state_path = format_text("%s.jsonl", path);
    SCOPED_BY(output_discard, output) out = {0};
    SCOPED(team_spec) tuned = {0};
    double best[SS_MAX_PARAMETERS];
    int status = EXIT_BAD_INPUT;
    if (read_table(job, problem) && choose_parameters(job, flag_text(given, "only"), problem) &&
        output_open(&out, path, "a result of tuning", problem) &&
        tuner_search(job, out.is_standard ? NULL : state_path, best, problem) &&
        tuner_team(job, best, &tuned, problem)) {
        job->settings.game.seed +=
            (uint64_t)greater(UNSEEN_SEEDS, (double)job->evaluations * (double)job->matches);
        status = (job->drills ? check_in_drills : check_in_matches)(job, &tuned, best, checks,
                                                                    given, &out, problem);
    } else if (!failed(problem) && !interrupted()) {
        status = begin_result(&job->gap,
                              flag_text(given, "json") ? json_pack("{si}", "version", 1) : NULL);
    }
    if (interrupted() && is_file(state_path))
        fputs("Stopped. The same command goes on from here.\n", stderr);
    return status;
}

static int run(const arguments *given, error *problem)
{
    SCOPED_BY(free_drills, tuner) job = {flag_series_plan(given, problem),
                                         .on_evaluation = show_evaluation};
    job.matches = (long)flag_integer(given, "matches", 0, 1, MOST_EVALUATION_MATCHES, problem);
    job.evaluations = (int)flag_integer(given, "evaluations", 0, 1, MOST_EVALUATIONS, problem);
    long checks = (long)flag_integer(given, "check-matches", 200, 1, 100000, problem);
    const char *path = flag_output(given, "output", problem);
    SCOPED_TEXT drills =
        format_text("%s", flag_text(given, "drill") ? flag_text(given, "drill") : "");
    for (char *name = strtok(drills, ","); name && !failed(problem); name = strtok(NULL, ",")) {
        APPEND(job.drills, job.drill_count, (scenario_set){0});
        scenario_set_load(&job.drills[job.drill_count - 1], name, problem);
    }
    if (!failed(problem) && (!path || !flag_text(given, "against") == !job.drills))
        set_error(problem, "give either opponents with --against or scenarios with --drill, and "
                           "the file for the result with -o");
    job.settings =
        flag_game(given, (game_sources){given->words, 1, job.drills, job.drill_count}, problem);
    SCOPED(roster) all = parse_with_opponents(given, problem);
    job.teams = all.teams;
    job.team_count = all.count;
    if (all.count >= MOST_TEAMS)
        set_error(problem, "more than %d opponents", MOST_TEAMS - 2);
    return failed(problem) ? EXIT_BAD_INPUT : search_and_check(&job, path, checks, given, problem);
}

const command tune_command = {
    "tune",
    "TEAM --against TEAM... -o FILE.ini",
    "Optimise a team's parameters against opponents, or in drills",
    "Each evaluation is added to FILE.ini.jsonl, and the same command resumes from there.\n"
    "At the end it compares the result with the starting values on new seeds, as 'compare' does.",
    run,
    {{"against", "TEAM...", "the opponents"},
     {"drill", "SCENARIO,...", "instead of opponents: ten trials of a drill then count as a match"},
     {"output", "FILE.ini", "where the best values go; use them as TEAM:@FILE.ini", 'o'},
     {"only", "NAME,...", "tune just these parameters"},
     {"evaluations", "N",
      "how many sets of values to try (default 2000 / matches, and at least 200)"},
     {"matches", "N", "matches for each (default 1)"},
     {"check-matches", "N", "matches of the final comparison (default 200)"},
     JOBS_FLAG,
     FORCE_FLAG,
     MATCH_FLAGS,
     JSON_FLAG},
};
