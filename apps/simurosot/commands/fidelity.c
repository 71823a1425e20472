#include "fidelity/fidelity.h"
#include "commands/commands.h"

static void add_row(json_t *result, const char *list, json_t *row, int horizon, samples *errors)
{
    json_object_update_new(row, json_pack("{si sI so so}", "horizon", horizon, "n",
                                          (json_int_t)errors->count, "median",
                                          json_measure(samples_quantile(errors, 0.5)), "p90",
                                          json_measure(samples_quantile(errors, 0.9))));
    add_item(result, list, row);
}

static json_t *json_fidelity(fidelity *found)
{
    static const char *const contacts[ENCOUNTERS] = {"free", "wall", "robot", "touched",
                                                     "free", "wall", "robot", "ball"};
    static const char *const models[PREDICTORS] = {"linear", "bounce", "spin"};
    int delay = measured_delay(found);
    json_t *result = json_pack(
        "{si ss so? sb s[] s{si so so} s[] s{si si si}}", "version", 1, "rules",
        rules_names[found->hosts[SS_RULES_V5] ? SS_RULES_V5 : SS_RULES_MIDDLE], "delay",
        delay == UNKNOWN_DELAY ? NULL : json_integer(delay), "commands_inferred", found->inferred,
        "rows", "held", "n", found->held, "real",
        json_measure((double)found->real_escapes / found->held), "ours",
        json_measure((double)found->our_escapes / found->held), "predictors", "referee", "restarts",
        found->restarts, "called", found->called, "false_calls", found->false_calls);
    for (int kind = 0; kind < ENCOUNTERS; kind++)
        for (int h = 0; h < HORIZONS; h++)
            if (found->errors[kind][h].count > 0)
                add_row(result, "rows",
                        json_pack("{ss ss}", "body", kind < ROBOT_FREE ? "ball" : "robot",
                                  "contact", contacts[kind]),
                        fidelity_horizons[h], &found->errors[kind][h]);
    for (int wall = 0; wall < 2; wall++)
        for (int h = 0; h < HORIZONS; h++)
            for (int model = 0; model < PREDICTORS; model++)
                add_row(result, "predictors",
                        json_pack("{ss sb}", "model", models[model], "wall", wall),
                        prediction_horizons[h], &found->predictions[model][wall][h]);
    return result;
}

static void print_errors(const json_t *rows, const char *title, const char *first,
                         const char *second)
{
    printf("%s\n%-7s%-8s%7s%8s%9s%9s\n", title, first, second, "horizon", "n", "median", "p90");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const char *truth = json_is_true(json_object_get(row, second)) ? "yes" : "no";
        if (number_at(row, "n") > 0)
            printf("%-7s%-8s%7.0f%8.0f%9.3f%9.3f\n", text_at(row, first),
                   *text_at(row, second) ? text_at(row, second) : truth, number_at(row, "horizon"),
                   number_at(row, "n"), number_at(row, "median"), number_at(row, "p90"));
    }
}

static void print_fidelity(const json_t *result, const fidelity *found)
{
    int delay = measured_delay(found);
    const char *rules = text_at(result, "rules");
    printf("Our physics: rules %s, delay %d.\n\n", rules, found->delay);
    if (delay != UNKNOWN_DELAY)
        printf("The host's command delay is %d. To play as it does, give --rules %s --delay %d,\n"
               "or write \"rules = %s\" and \"delay = %d\" in your project's simurosot.ini.\n\n",
               delay, rules, delay, rules, delay);
    else if (found->served)
        puts("The host's command delay cannot be told. Record a team that keeps changing its "
             "commands,\nfor 1,000 ticks or more, and on one host.\n");
    print_errors(json_object_get(result, "rows"), "Error in cm", "body", "contact");
    if (found->held > 0)
        printf("\nA ball that stayed within %g cm for %d cycles moves over %g cm in the next %d:\n"
               "%.1f%% in the recording, and %.1f%% in our physics (%d moments).\n",
               HELD_RADIUS, HELD_CYCLES, ESCAPE_DISTANCE, ESCAPE_CYCLES,
               100.0 * found->real_escapes / found->held, 100.0 * found->our_escapes / found->held,
               found->held);
    print_errors(json_object_get(result, "predictors"), "\nThe ball's predictors, away from robots",
                 "model", "wall");
    if (found->inferred && !found->served)
        puts("\nLogs hold no wheel commands. These were inferred from the robots' motion, so logs\n"
             "test only the ball.");
    if (found->restarts > 0)
        printf("\nOur referee calls %d of %d logged restarts (%.1f%%), and makes %d false calls.\n",
               found->called, found->restarts, 100.0 * found->called / found->restarts,
               found->false_calls);
}

static bool delay_fits(const char *path, const ss_game_settings *assumed, error *problem)
{
    SCOPED_BY(recording_close, recording) log = {0};
    if (recording_open(&log, path, assumed, problem) && !log.info.delay_unknown &&
        log.info.game.delay != assumed->delay)
        set_error(problem, "%s: it was played with --delay %d", path, log.info.game.delay);
    return !failed(problem);
}

static int run(const arguments *given, error *problem)
{
    const ss_game_settings *assumed = flag_assumed(given, &(ss_game_settings){0}, problem);
    if (flag_text(given, "delay") && !assumed && !failed(problem))
        set_error(problem, "--delay needs --rules, to say which host it belongs to");
    int allowance = (int)flag_integer(given, "allowance", 10, 0, 1000, problem);
    SCOPED(fidelity) found = {0};
    for (int i = 0; i < given->count && !failed(problem); i++) {
        if (!assumed || !flag_text(given, "delay") || delay_fits(given->words[i], assumed, problem))
            visit_passages(given->words[i], assumed, delay_measure, &found, problem);
        if (found.hosts[SS_RULES_MIDDLE] && found.hosts[SS_RULES_V5] && !failed(problem))
            set_error(problem,
                      "%s: it is from another host than the files before it; measure "
                      "each host's files by themselves",
                      given->words[i]);
    }
    found.served_delay = measured_delay(&found);
    if (found.served_delay == UNKNOWN_DELAY)
        found.served_delay = (assumed ? *assumed : ss_game_defaults(SS_RULES_V5)).delay;
    for (int i = 0; i < given->count && !failed(problem); i++)
        if (visit_passages(given->words[i], assumed, fidelity_measure, &found, problem) &&
            visit_passages(given->words[i], assumed, prediction_measure, &found, problem))
            measure_agreement(given->words[i], assumed, allowance, &found, problem);
    json_auto_t *result = json_fidelity(&found);
    if (!failed(problem) && flag_text(given, "json"))
        print_json(json_incref(result));
    else if (!failed(problem))
        print_fidelity(result, &found);
    return EXIT_SUCCESS;
}

const command fidelity_command = {
    "fidelity",
    "FILE...",
    "Measure our physics, ball predictors and referee against recorded play",
    "A file is a match log (.rlg), a trace with known wheel commands (.csv), a replay of\n"
    "Simuro5v5 (.json) or a recording of ours (.ssr). One from 'serve --record' also gives\n"
    "the real host's command delay.",
    run,
    {{"allowance", "CYCLES",
      "real logs' crowding allowance: 10 (default), or 20 from October 2021"},
     RECORDED_RULES_FLAG,
     DELAY_FLAG,
     JSON_FLAG},
};
