#include <stdlib.h>

#include "commands/commands.h"
#include "fidelity/agreement.h"
#include "fidelity/delay.h"
#include "fidelity/fidelity.h"
#include "fidelity/prediction.h"
#include "reports/report.h"

static const char *const contacts[ENCOUNTERS] = {"free", "wall", "robot", "touched",
                                                 "free", "wall", "robot", "ball"};

static void print_row(const char *first, const char *second, int horizon, samples *errors)
{
    printf("%-7s%-8s%7d%8zu%9.3f%9.3f\n", first, second, horizon, errors->count,
           samples_quantile(errors, 0.5), samples_quantile(errors, 0.9));
}

static void add_row(json_t *rows, int kind, int horizon, samples *errors)
{
    const char *body = kind < ROBOT_FREE ? "ball" : "robot";
    double median = samples_quantile(errors, 0.5);
    double p90 = samples_quantile(errors, 0.9);
    if (rows)
        json_array_append_new(rows,
                              json_pack("{ss ss si sI sf sf}", "body", body, "contact",
                                        contacts[kind], "horizon", horizon, "n",
                                        (json_int_t)errors->count, "median", median, "p90", p90));
    else
        print_row(body, contacts[kind], horizon, errors);
}

/* Gives its rows if they are wanted as JSON. */
static json_t *report_predictors(prediction_score *score, bool as_json)
{
    static const char *const models[PREDICTORS] = {"linear", "bounce", "spin"};
    json_t *rows = as_json ? json_array() : NULL;
    if (!as_json)
        printf("\nThe ball's predictors, away from robots\n%-7s%-8s%7s%8s%9s%9s\n", "model", "wall",
               "horizon", "n", "median", "p90");
    for (int row = 0; row < PREDICTORS * 2 * PREDICTION_HORIZONS; row++) {
        int model = row % PREDICTORS;
        int wall = row / PREDICTORS / PREDICTION_HORIZONS;
        int h = row / PREDICTORS % PREDICTION_HORIZONS;
        samples *errors = &score->errors[model][wall][h];
        if (as_json)
            json_array_append_new(
                rows, json_pack("{ss sb si sI so so}", "model", models[model], "wall", wall,
                                "horizon", prediction_horizons[h], "n", (json_int_t)errors->count,
                                "median", json_measure(samples_quantile(errors, 0.5)), "p90",
                                json_measure(samples_quantile(errors, 0.9))));
        else if (errors->count > 0)
            print_row(models[model], wall ? "yes" : "no", prediction_horizons[h], errors);
    }
    return rows;
}

/* Gives the shares if they are wanted as JSON. */
static json_t *report_held(const held_balls *held, bool as_json)
{
    double real = held->count ? (double)held->real_escapes / held->count : NAN;
    double ours = held->count ? (double)held->our_escapes / held->count : NAN;
    if (as_json)
        return json_pack("{si so so}", "n", held->count, "real", json_measure(real), "ours",
                         json_measure(ours));
    if (held->count > 0)
        printf("\nA ball that stayed within %g cm for %d cycles moves over %g cm in the next %d:\n"
               "%.1f%% in the recording, and %.1f%% in our physics (%d moments).\n",
               HELD_RADIUS, HELD_CYCLES, ESCAPE_DISTANCE, ESCAPE_CYCLES, 100 * real, 100 * ours,
               held->count);
    return NULL;
}

static const char *rules_of(const fidelity *result)
{
    return rules_names[result->hosts[SS_RULES_V5] ? SS_RULES_V5 : SS_RULES_MIDDLE];
}

static void report_delay(const fidelity *result, const delay_votes *counted)
{
    int delay = measured_delay(counted);
    const char *rules = rules_of(result);
    printf("Our physics: rules %s, delay %d.\n\n", rules, result->delay);
    if (delay != UNKNOWN_DELAY)
        printf("The host's command delay is %d. To play as it does, give --rules %s --delay %d,\n"
               "or write \"rules = %s\" and \"delay = %d\" in your project's simurosot.ini.\n\n",
               delay, rules, delay, rules, delay);
    else if (counted->served)
        puts("The host's command delay cannot be told. Record a team that keeps changing its "
             "commands,\n"
             "for 1,000 ticks or more, and on one host.\n");
}

static void report(fidelity *result, prediction_score *score, const agreement *calls,
                   const delay_votes *counted, bool as_json)
{
    int delay = measured_delay(counted);
    if (!as_json)
        report_delay(result, counted);
    json_t *rows = as_json ? json_array() : NULL;
    if (!as_json)
        printf("Error in cm\n%-7s%-8s%7s%8s%9s%9s\n", "body", "contact", "horizon", "n", "median",
               "p90");
    for (int kind = 0; kind < ENCOUNTERS; kind++)
        for (int h = 0; h < FIDELITY_HORIZONS; h++)
            if (result->errors[kind][h].count > 0)
                add_row(rows, kind, fidelity_horizons[h], &result->errors[kind][h]);
    json_t *held = report_held(&result->held, as_json);
    json_t *predictors = report_predictors(score, as_json);
    if (as_json) {
        print_json(json_pack("{si ss so sb so so so s{si si si}}", "version", 1, "rules",
                             rules_of(result), "delay",
                             delay == UNKNOWN_DELAY ? json_null() : json_integer(delay),
                             "commands_inferred", result->inferred, "rows", rows, "held", held,
                             "predictors", predictors, "referee", "restarts", calls->restarts,
                             "called", calls->called, "false_calls", calls->false_calls));
        return;
    }
    if (result->inferred && !counted->served)
        puts("\nLogs hold no wheel commands. These were inferred from the robots' motion, so logs\n"
             "test only the ball.");
    if (calls->restarts > 0)
        printf("\nOur referee calls %d of %d logged restarts (%.1f%%), and makes %d false calls.\n",
               calls->called, calls->restarts, 100.0 * calls->called / calls->restarts,
               calls->false_calls);
}

static bool delay_fits(const char *path, const ss_game_settings *assumed, error *problem)
{
    recording log = {0};
    if (recording_open(&log, path, assumed, problem) && !log.info.delay_unknown &&
        log.info.game.delay != assumed->delay)
        set_error(problem, "%s: it was played with --delay %d", path, log.info.game.delay);
    recording_close(&log);
    return !failed(problem);
}

static int run(const arguments *given, error *problem)
{
    const ss_game_settings *assumed = flag_assumed(given, &(ss_game_settings){0}, problem);
    if (flag_text(given, "delay") && !assumed && !failed(problem))
        set_error(problem, "--delay needs --rules, to say which host it belongs to");
    fidelity result = {0};
    prediction_score score = {0};
    agreement calls = {0};
    int allowance = (int)flag_integer(given, "allowance", 10, 0, 1000, problem);
    delay_votes counted = {0};
    for (int i = 0; i < given->count && !failed(problem); i++)
        if (!assumed || !flag_text(given, "delay") || delay_fits(given->words[i], assumed, problem))
            visit_passages(given->words[i], assumed, delay_measure, &counted, problem);
    result.served_delay = measured_delay(&counted);
    if (result.served_delay == UNKNOWN_DELAY)
        result.served_delay = (assumed ? *assumed : ss_game_defaults(SS_RULES_V5)).delay;
    for (int i = 0; i < given->count && !failed(problem); i++) {
        if (visit_passages(given->words[i], assumed, fidelity_measure, &result, problem) &&
            visit_passages(given->words[i], assumed, prediction_measure, &score, problem))
            measure_agreement(given->words[i], assumed, allowance, &calls, problem);
        if (result.hosts[SS_RULES_MIDDLE] && result.hosts[SS_RULES_V5] && !failed(problem))
            set_error(problem,
                      "%s: it is from another host than the files before it; measure "
                      "each host's files by themselves",
                      given->words[i]);
    }
    if (!failed(problem))
        report(&result, &score, &calls, &counted, flag_text(given, "json") != NULL);
    fidelity_free(&result);
    prediction_free(&score);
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
