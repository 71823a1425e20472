#include <stdlib.h>

#include "commands/commands.h"
#include "experiments/agreement.h"
#include "experiments/fidelity.h"
#include "physics/profile.h"
#include "reports/report.h"

static const char *const contacts[ENCOUNTERS] = {"free", "wall",  "robot", "free",
                                                 "wall", "robot", "ball"};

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
        printf("%-7s%-8s%7d%8zu%9.3f%9.3f\n", body, contacts[kind], horizon, errors->count, median,
               p90);
}

static void report(fidelity *result, const agreement *calls, bool as_json)
{
    json_t *rows = as_json ? json_array() : NULL;
    if (!as_json)
        printf("Error in cm\n%-7s%-8s%7s%8s%9s%9s\n", "body", "contact", "horizon", "n", "median",
               "p90");
    for (int kind = 0; kind < ENCOUNTERS; kind++)
        for (int h = 0; h < FIDELITY_HORIZONS; h++)
            if (result->errors[kind][h].count > 0)
                add_row(rows, kind, fidelity_horizons[h], &result->errors[kind][h]);
    if (as_json) {
        print_json(json_pack("{si sb so s{si si si}}", "version", 1, "commands_inferred",
                             result->inferred, "rows", rows, "referee", "restarts", calls->restarts,
                             "called", calls->called, "false_calls", calls->false_calls));
        return;
    }
    if (result->inferred)
        puts("\nLogs hold no wheel commands. These were inferred from the robots' motion, so logs\n"
             "test only the ball.");
    if (calls->restarts > 0)
        printf("\nOur referee calls %d of %d logged restarts (%.1f%%), and makes %d false calls.\n",
               calls->called, calls->restarts, 100.0 * calls->called / calls->restarts,
               calls->false_calls);
}

static int run(const arguments *given, error *problem)
{
    ss_physics physics = host_physics(SS_RULES_MIDDLE);
    fidelity result = {.physics = &physics};
    agreement calls = {0};
    int allowance = (int)flag_integer(given, "allowance", 10, 0, 1000, problem);
    for (int i = 0; i < given->count && !failed(problem); i++)
        if (visit_passages(given->words[i], fidelity_measure, &result, problem))
            measure_agreement(given->words[i], allowance, &calls, problem);
    if (!failed(problem))
        report(&result, &calls, flag_text(given, "json") != NULL);
    fidelity_free(&result);
    return EXIT_SUCCESS;
}

const command fidelity_command = {
    "fidelity",
    "FILE...",
    "Measure our physics and referee against recorded play",
    "A file is a match log (.rlg) or a trace with known wheel commands (.csv).",
    1,
    UNLIMITED,
    run,
    {{"allowance", "CYCLES", "the logs' crowding allowance: 10 (default), or 20 from October 2021"},
     JSON_FLAG},
};
