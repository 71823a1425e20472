#include <stdlib.h>

#include "commands/commands.h"
#include "experiments/prediction.h"
#include "reports/report.h"

static const char *const models[PREDICTORS] = {"linear", "bounce", "spin"};

static void print_as_json(prediction_score *score)
{
    json_t *rows = json_array();
    for (int row = 0; row < PREDICTORS * 2 * PREDICTION_HORIZONS; row++) {
        int model = row / (2 * PREDICTION_HORIZONS);
        int wall = row / PREDICTION_HORIZONS % 2;
        int h = row % PREDICTION_HORIZONS;
        samples *errors = &score->errors[model][wall][h];
        json_array_append_new(rows, json_pack("{ss sb si sI so so}", "model", models[model], "wall",
                                              wall, "horizon", prediction_horizons[h], "n",
                                              (json_int_t)errors->count, "median",
                                              json_measure(samples_quantile(errors, 0.5)), "p90",
                                              json_measure(samples_quantile(errors, 0.9))));
    }
    print_json(json_pack("{si so}", "version", 1, "rows", rows));
}

static void print_as_text(prediction_score *score)
{
    printf("Error in cm, median / p90\n%-5s%8s%8s%18s%18s%18s\n", "wall", "horizon", "n", models[0],
           models[1], models[2]);
    for (int wall = 0; wall < 2; wall++) {
        for (int h = 0; h < PREDICTION_HORIZONS; h++) {
            size_t count = score->errors[0][wall][h].count;
            printf("%-5s%8d%8zu", wall ? "yes" : "no", prediction_horizons[h], count);
            for (int model = 0; model < PREDICTORS && count > 0; model++)
                printf("%9.2f /%7.2f", samples_quantile(&score->errors[model][wall][h], 0.5),
                       samples_quantile(&score->errors[model][wall][h], 0.9));
            putchar('\n');
        }
    }
}

static int run(const arguments *given, error *problem)
{
    prediction_score score = {0};
    ss_game_settings assumed = flag_match_settings(given, problem).game;
    for (int i = 0; i < given->count && !failed(problem); i++)
        visit_passages(given->words[i], flag_text(given, "rules") ? &assumed : NULL,
                       prediction_measure, &score, problem);
    if (!failed(problem))
        (flag_text(given, "json") ? print_as_json : print_as_text)(&score);
    prediction_free(&score);
    return EXIT_SUCCESS;
}

const command predict_command = {
    "predict",
    "RECORDING...",
    "Score the ball predictors on recorded play",
    "Only stretches in which no robot is near the ball count.",
    1,
    UNLIMITED,
    run,
    {RECORDED_RULES_FLAG, JSON_FLAG},
};
