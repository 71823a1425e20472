#include "training/trainer.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "network/file.h"
#include "os/files.h"
#include "os/system.h"
#include "os/threads.h"
#include "text/hash.h"
#include "training/checkpoint.h"
#include "training/optimizer.h"

#define SECONDS_BETWEEN_SAVES 5.0
#define WARM_UP_STEPS 50.0 /* A network's file has no moments of the optimizer. */

/* It follows the gradient, and is added up with it. */
typedef struct step_notes {
    rollout_tally tally;
    float seconds; /* Since the last step, by the clock of rank 0. */
    float stops;   /* Ranks that were interrupted, or have failed. */
} step_notes;

typedef struct job {
    worker *worker;
    float *sums;
    error problem;
} job;

typedef struct crew {
    training *run;
    thread_pool *threads;
    job *jobs;
    int turn; /* Teams are loaded and unloaded by one thread at a time. */
    size_t floats;
} crew;

static environment *new_environment(const training *run, error *problem)
{
    const recipe *plan = run->plan;
    environment_settings settings = run->hosting;
    settings.game = ss_game_defaults((ss_rules)plan->rules);
    settings.game.delay = plan->delay;
    settings.game.noise = plan->noise;
    settings.game.allow_draw = settings.rules_given = settings.planned = true;
    settings.delay_given = plan->delay >= 0;
    settings.other_rules = plan->other_rules;
    settings.hardship = plan->hardship;
    settings.course = (curriculum){plan->small_games, plan->handicaps, plan->habits, plan->replays};
    settings.games = (int)plan->games;
    settings.sides = 2;
    settings.threads = 1;
    settings.varied_physics = true;
    environment *made = environment_new(&settings);
    for (int i = 0; i < plan->starts.count && !failed(problem); i++)
        environment_add_start(made, plan->starts.items[i].name, plan->starts.items[i].share,
                              problem);
    for (int i = 0; i < plan->opponents.count && !failed(problem); i++) {
        const ingredient *rival = &plan->opponents.items[i];
        ss_network start = run->start;
        environment_add_opponent(made, rival->name,
                                 strcasecmp(rival->name, START_NETWORK) == 0 ? &start : NULL,
                                 rival->share, rival->wide, problem);
    }
    return made;
}

static void open_job(void *context, int index)
{
    crew *self = context;
    const training *run = self->run;
    job *own = &self->jobs[index];
    if (index != self->turn)
        return;
    ss_random random = ss_random_start((uint64_t)run->plan->seed, (uint64_t)run->progress.steps);
    random = ss_random_start(ss_random_bits(&random),
                             (uint64_t)run->ranks.rank * (uint64_t)run->jobs + (uint64_t)index);
    own->sums = allocate_aligned(self->floats, sizeof(float));
    environment *games = new_environment(run, &own->problem);
    if (failed(&own->problem))
        environment_free(games);
    else
        own->worker =
            worker_new(run->plan, &run->learner, games, ss_random_bits(&random), &own->problem);
}

static void close_job(void *context, int index)
{
    crew *self = context;
    if (index != self->turn)
        return;
    worker_free(self->jobs[index].worker);
    free_aligned(self->jobs[index].sums);
}

static step_notes *notes_of(const crew *self, int index)
{
    return (step_notes *)(self->jobs[index].sums + self->run->learner.size);
}

static void play_job(void *context, int index)
{
    crew *self = context;
    job *own = &self->jobs[index];
    memset(own->sums, 0, self->floats * sizeof(float));
    notes_of(self, index)->stops =
        (float)!worker_learn(own->worker, own->sums, &notes_of(self, index)->tally, &own->problem);
}

/* The value's first layer is the largest, so the order begins there. */
static void optimize_job(void *context, int index)
{
    const crew *self = context;
    const training *run = self->run;
    const recipe *plan = run->plan;
    double rate = plan->learning_rate +
                  run->progress.done * (plan->final_learning_rate - plan->learning_rate);
    optimize_layer(
        &run->learner, (index + run->learner.played->policy.shape.depth) % run->learner.layer_count,
        self->jobs->sums, rate * lesser(1, (double)(run->progress.steps + 1) / WARM_UP_STEPS),
        (long)run->progress.steps);
}

static void note_step(training *run, const step_notes *notes)
{
    training_progress *progress = &run->progress;
    float *point = (float *)&progress->curve[(int)(progress->done * CURVE_POINTS)];
    for (int i = 0; i < TALLY_FLOATS; i++)
        point[i] += ((const float *)&notes->tally)[i];
    for (int i = 0; i < MOST_INGREDIENTS; i++)
        progress->cycles += notes->tally.against[i].cycles;
    progress->steps++;
    progress->seconds += notes->seconds;
    progress->done =
        lesser(1, run->plan->steps > 0 ? (double)progress->steps / run->plan->steps
                                       : progress->seconds / (60 * run->plan->minutes));
}

static bool take_step(crew *self, double *clock)
{
    training *run = self->run;
    float *restrict sums = self->jobs->sums;
    step_notes *notes = notes_of(self, 0);
    threads_each(self->threads, play_job, self);
    for (int i = 1; i < run->jobs; i++)
        for (size_t j = 0; j < self->floats; j++)
            sums[j] += self->jobs[i].sums[j];
    double now = seconds_now();
    notes->seconds = run->ranks.rank == 0 ? (float)(now - *clock) : 0;
    notes->stops += (float)interrupted();
    *clock = now;
    if (run->ranks.size > 1)
        run->ranks.sum(sums, (int)self->floats);
    if (notes->stops > 0)
        return false;
    threads_share(self->threads, optimize_job, self, run->learner.layer_count);
    note_step(run, notes);
    return true;
}

static void learn(crew *self, error *problem)
{
    training *run = self->run;
    bool leads = run->ranks.rank == 0;
    double clock = seconds_now();
    double saved = clock;
    while (run->progress.done < 1 && !failed(problem) && take_step(self, &clock)) {
        if (leads && run->on_step)
            run->on_step(run);
        if (leads && clock - saved > SECONDS_BETWEEN_SAVES && save_checkpoint(run, problem))
            saved = clock;
    }
    if (leads && !failed(problem))
        save_checkpoint(run, problem);
}

/* Every rank takes the weights of rank 0, which alone reads and writes the run's own files. */
static bool begin(training *run, error *problem)
{
    ss_random random = ss_random_start((uint64_t)run->plan->seed, 0);
    network *start = run->start.bytes ? required(ss_network_read(&run->start)) : NULL;
    const mlp_shape *shapes = !start || run->plan->shapes->depth
                                  ? run->plan->shapes
                                  : (mlp_shape[]){start->policy.shape, start->value.shape};
    run->learner = model_new(shapes, &random);
    bool fits = !start || model_adopt(&run->learner, start);
    free(start);
    if (!fits)
        return FAIL(problem, "the recipe's [network] must have as many layers as the network that "
                             "it begins from, and none may be narrower");
    if (run->ranks.rank == 0 && is_file(run->checkpoint) && !load_checkpoint(run, problem))
        return false;
    if (run->ranks.size > 1) {
        char *text = required(json_dumps(run->inputs, 0));
        uint64_t own = hash_bytes(HASH_START, text, strlen(text));
        uint64_t first = own;
        free(text);
        run->ranks.share(&first, sizeof first);
        if (first != own)
            return FAIL(problem, "rank %d has other files or settings than rank 0",
                        run->ranks.rank);
        run->ranks.share(&run->progress, sizeof run->progress);
        run->ranks.share(run->learner.weights,
                         (int)(3 * (size_t)run->learner.size * sizeof(float)));
    }
    for (int i = 0; i < run->learner.layer_count; i++)
        model_publish(&run->learner, i);
    return true;
}

static bool no_job_failed(const crew *self, error *problem)
{
    for (int i = 0; i < self->run->jobs && !failed(problem); i++)
        *problem = self->jobs[i].problem;
    problem->text[strcspn(problem->text, "\n")] = '\0'; /* What a team printed last follows. */
    return !failed(problem);
}

bool train(training *run, error *problem)
{
    if (!begin(run, problem) || run->progress.done == 1)
        return !failed(problem);
    crew self = {run, threads_start(run->jobs), allocate((size_t)run->jobs, sizeof *self.jobs),
                 .floats = (size_t)run->learner.size + sizeof(step_notes) / sizeof(float)};
    for (self.turn = 0; self.turn < run->jobs && no_job_failed(&self, problem); self.turn++)
        threads_each(self.threads, open_job, &self);
    if (no_job_failed(&self, problem))
        learn(&self, problem);
    no_job_failed(&self, problem);
    for (self.turn = 0; self.turn < run->jobs; self.turn++)
        threads_each(self.threads, close_job, &self);
    threads_stop(self.threads);
    free(self.jobs);
    return !failed(problem) && run->progress.done == 1;
}
