/* Usage: fit-networks afresh|on MODEL SEED STEPS RATE LAST_RATE CURIOSITY
 *                     HARDSHIP SMALL_GAMES HANDICAPS COACHING [ARENAS TEAM]...
 *        fit-networks join MODEL PART...
 *        fit-networks weights MODEL >weights.c
 * Plays and learns until MODEL has had STEPS steps in all. The file is saved as it goes, so a run
 * that was killed goes on from there. tools/train calls this, and explains the numbers. */
#include <stdlib.h>
#include <string.h>

#include "model_file.h"
#include "os/files.h"
#include "worker.h"

enum {
    WORKERS = 2,
    STEPS_BETWEEN_SAVES = 500,
    FIRST_RIVAL = 11
};

static _Alignas(64) model learnt;

static void report(const char *name, const tally *counts)
{
    double matches = (double)counts->cycles / 18000 + 1e-9;
    printf("  %-28s goals %6.1f :%6.1f  charges %5.1f :%5.1f  other fouls %5.1f :%5.1f\n", name,
           (double)counts->goals[0] / matches, (double)counts->goals[1] / matches,
           (double)counts->charges[0] / matches, (double)counts->charges[1] / matches,
           (double)counts->fouls[0] / matches, (double)counts->fouls[1] / matches);
}

/* Of the first worker, for each 18,000 cycles since the last report. */
static void report_progress(worker *first, const rival *rivals, int count)
{
    static const char *const names[START_KINDS] = {"open play",  "chances",    "blocked balls",
                                                   "set pieces", "shoot-outs", "earlier failures"};
    printf("Step %ld: entropy %.2f, surprise %.3f\n", (long)learnt.steps, first->entropy,
           sqrt(first->surprise));
    for (int i = 0; i < START_KINDS; i++)
        report(names[i], &first->shared.by_start[i]);
    memset(first->shared.by_start, 0, sizeof first->shared.by_start);
    for (int i = 0; i < count; i++) {
        report(file_name(rivals[i].name), &first->arenas[i].against_module);
        first->arenas[i].against_module = (tally){0};
    }
    fflush(stdout);
}

static void learn_once(worker *workers[WORKERS], double rate, double curiosity)
{
#pragma omp parallel for num_threads(WORKERS)
    for (int i = 0; i < WORKERS; i++)
        play_stretch(workers[i], learnt.weights, curiosity);
    for (int i = 1; i < WORKERS; i++)
        for (int j = 0; j < WEIGHTS; j++)
            workers[0]->gradient[j] += workers[i]->gradient[j];
#pragma omp parallel for num_threads(2)
    for (int i = 0; i < 2; i++)
        descend(&learnt, i ? &value_shape : &proposer_shape, workers[0]->gradient, rate);
    learnt.steps++;
}

/* A team that is given 2.5 arenas plays all the games of two, and half the games of a third. */
static int seat_rivals(rival rivals[ARENAS], char **pairs, error *problem)
{
    int count = 0;
    for (; *pairs && !failed(problem); pairs += 2) {
        double arenas = atof(pairs[0]);
        if (count + arenas > ARENAS)
            set_error(problem, "%s: the teams need more than all %d arenas", pairs[1], ARENAS);
        for (int i = 0; i < arenas && !failed(problem); i++, count++) {
            rivals[count] = (rival){.name = pairs[1], .share = arenas - i};
            team_spec_parse(&rivals[count].team, pairs[1], problem);
        }
    }
    return count;
}

static void learn(char **arguments, error *problem)
{
    const char *path = arguments[1];
    uint64_t seed = strtoull(arguments[2], NULL, 10);
    long steps = atol(arguments[3]);
    ss_random random = ss_random_start(seed, 0);
    if (is_file(path))
        load_model(&learnt, path, problem);
    else if (strcmp(arguments[0], "afresh") == 0)
        randomize(&learnt, &random);
    else
        take_shipped_weights(&learnt);
    rival rivals[ARENAS];
    int count = seat_rivals(rivals, arguments + FIRST_RIVAL, problem);
    worker *workers[WORKERS] = {0};
    for (int i = 0; i < WORKERS && !failed(problem); i++)
        workers[i] = new_worker(ss_random_start(seed, (uint64_t)(learnt.steps + i + 1)),
                                (syllabus){atof(arguments[7]), atof(arguments[8]),
                                           atof(arguments[9]), atof(arguments[10])},
                                rivals, count, problem);
    while (!failed(problem) && learnt.steps < steps) {
        double done = (double)learnt.steps / (double)steps;
        learn_once(workers, (1 - done) * atof(arguments[4]) + done * atof(arguments[5]),
                   atof(arguments[6]));
        if (learnt.steps % STEPS_BETWEEN_SAVES == 0 || learnt.steps == steps) {
            save_model(&learnt, path, problem);
            report_progress(workers[0], rivals, count);
        }
    }
    for (int i = 0; i < WORKERS && workers[i]; i++)
        free_worker(workers[i]);
    for (int i = 0; i < count; i++)
        team_spec_free(&rivals[i].team);
}

int main(int argc, char **argv)
{
    error problem = {0};
    int rival_words = argc - 1 - FIRST_RIVAL;
    if (argc == 3 && strcmp(argv[1], "weights") == 0) {
        if (load_model(&learnt, argv[2], &problem))
            print_weights(&learnt);
    } else if (argc > 3 && strcmp(argv[1], "join") == 0) {
        if (join_models(&learnt, argv + 3, argc - 3, &problem))
            save_model(&learnt, argv[2], &problem);
    } else if (rival_words >= 0 && rival_words % 2 == 0) {
        learn(argv + 1, &problem);
    } else {
        set_error(&problem, "The top of tools/training/fit.c gives the usage");
    }
    if (failed(&problem))
        fprintf(stderr, "%s\n", problem.text);
    return failed(&problem);
}
