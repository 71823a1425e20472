#include "training/worker.h"

#include <stdlib.h>
#include <string.h>

#include "environment/batch.h"
#include "plan/scoring.h"

#define BLAME_DECAY 0.6F /* How far an action answers for a foul, from one action to the next. */

#define PLAYERS_RANGE 22.0
#define KEEPERS_RANGE 45.0
#define FAR_SHARE 0.2
#define FOLLOWERS_ENTROPY 0.3F /* Of the coefficient, for robots that are not nearest the ball. */
#define LIFELINE 0.5F /* Of the same. Entropy alone never brings a forgotten action back. */

#define KEEPERS_IMITATION 4.0F
#define SHOT_SPEED 1.5
#define UNOPPOSED_LEAD 10.0

/* One robot's action, from which it learns. */
typedef struct sample {
    int time, row; /* The row is the environment's. */
    int robot, action, imitated;
    bool leads;
} sample;

struct worker {
    const recipe *plan;
    const model *learner;
    environment *env;
    int games, length;
    ss_random random;
    int32_t *choices;
    outcome *latest;   /* Two for each game. */
    outcome *outcomes; /* Those of each time. */
    activations learnt, unlearnt, values;
    float (*probabilities)[LOGITS];
    sample *samples;
};

worker *worker_new(const recipe *plan, const model *learner, environment *games, uint64_t seed,
                   error *problem)
{
    worker *self = allocate(1, sizeof *self);
    *self = (worker){plan,
                     learner,
                     games,
                     (int)plan->games,
                     (int)plan->rollout_length,
                     ss_random_start(seed, 0)};
    int states = self->games * self->length;
    self->choices = allocate((size_t)self->games, SS_ROBOTS * sizeof *self->choices);
    self->latest = allocate(2 * (size_t)self->games, sizeof *self->latest);
    self->outcomes = allocate(2 * (size_t)states, sizeof *self->outcomes);
    self->learnt = activations_new(&learner->played->policy, states * SS_ROBOTS);
    self->unlearnt = activations_new(&learner->played->policy, LANES * SS_ROBOTS);
    self->values = activations_new(&learner->played->value, states + self->games);
    self->probabilities = allocate_aligned((size_t)states * SS_ROBOTS, sizeof *self->probabilities);
    self->samples = allocate((size_t)states * SS_ROBOTS, sizeof *self->samples);
    environment_attach(games, &(environment_arrays){self->latest, .choices = self->choices});
    for (int i = 0; i < self->games; i++)
        environment_seed(games, i, ss_random_bits(&self->random));
    environment_reset(games, false, problem);
    return self;
}

void worker_free(worker *self)
{
    if (!self)
        return;
    environment_free(self->env);
    activations_free(&self->learnt);
    activations_free(&self->unlearnt);
    activations_free(&self->values);
    free_aligned(self->probabilities);
    free(self->choices);
    free(self->latest);
    free(self->outcomes);
    free(self->samples);
    free(self);
}

/* Only blue has habits and handicaps. The value must not take those for a law of the second seat.
 */
static int seat_of(int row)
{
    return (row / 2 + row) % 2;
}

static float *value_of(const worker *self, int time, int row)
{
    return self->values.outputs + (ptrdiff_t)(time * self->games + row / 2) * VALUES + seat_of(row);
}

static outcome *outcome_of(const worker *self, int time, int row)
{
    return &self->outcomes[2 * time * self->games + row];
}

/* A robot far from the ball changes little, so what follows its action is mostly the doing of
 * others. Learning from all such actions would drown those that matter. */
static bool is_worth_learning(worker *self, const play_state *seen, int robot, int place)
{
    double reach = robot == seen->keepers[0] ? KEEPERS_RANGE : PLAYERS_RANGE;
    return place == 0 ||
           squared_distance(seen->world.robots[robot].position, seen->world.ball.position) <
               square(reach) ||
           by_chance(&self->random, FAR_SHARE);
}

/* Left to itself, the policy settles on running at the ball before it finds these two. */
static int action_to_imitate(worker *self, const play_state *seen, int robot, int place)
{
    const ss_ball *ball = &seen->world.ball;
    if (robot == seen->keepers[0] && seen->kick <= 0)
        return ball->velocity.x < -SHOT_SPEED && ball->position.x > -SS_GOAL_AREA_X &&
                       ball->position.x < 0
                   ? ACTION_GUARD
                   : NOBODY;
    if (place > 0)
        return NOBODY;
    double reach = ss_distance(seen->world.robots[robot].position, ball->position) + UNOPPOSED_LEAD;
    for (int i = SS_TEAM_SIZE; i < SS_ROBOTS; i++)
        if (squared_distance(seen->world.robots[i].position, ball->position) < square(reach))
            return NOBODY;
    return ACTION_ARC_SHOT + pick(&self->random, 2);
}

static void draw_actions(worker *self, activations *rows, float (*probabilities)[LOGITS],
                         sample *samples)
{
    int first = rows->done;
    run_forward(rows);
    best_numerics()->softmax((float(*)[LOGITS])rows->outputs + first, probabilities + first,
                             rows->count - first);
    for (int i = first; i < rows->count; i++) {
        float draw = (float)ss_random_between(&self->random, 0, 1);
        float total = 0;
        int action = 0;
        for (int j = 0; j < ACTIONS - 1; j++)
            action += (total += probabilities[i][j]) <= draw;
        self->choices[samples[i].row * SS_TEAM_SIZE + samples[i].robot] = samples[i].action =
            action;
    }
}

static void choose_actions(worker *self, const batch *games, int time)
{
    sample passed[LANES * SS_ROBOTS];
    float probabilities[LANES * SS_ROBOTS][LOGITS];
    self->unlearnt.count = self->unlearnt.done = 0;
    for (int i = 0; i < 2 * LANES; i++) {
        const episode *game = &games->episodes[i / 2];
        const play_state *seen = &game->states[i % 2];
        int row = game->row + i % 2;
        bool slowed = i % 2 == BLUE && game->drawn.blue_speed < SS_FULL_SPEED;
        for (int place = 0; place < SS_TEAM_SIZE && self->latest[row].acting; place++) {
            const observation *view = &games->seen[i % 2][place];
            int robot = (int)view->robot[i / 2];
            if (robot == NOBODY || !has(self->latest[row].acting, robot))
                continue;
            bool learns = !slowed && is_worth_learning(self, seen, robot, place);
            activations *rows = learns ? &self->learnt : &self->unlearnt;
            (learns ? self->samples : passed)[rows->count] =
                (sample){time,
                         row,
                         robot,
                         0,
                         learns ? action_to_imitate(self, seen, robot, place) : NOBODY,
                         place == 0};
            memcpy(inputs_of(rows, rows->count++), view->inputs[i / 2], sizeof *view->inputs);
        }
    }
    draw_actions(self, &self->learnt, self->probabilities, self->samples);
    draw_actions(self, &self->unlearnt, probabilities, passed);
}

/* A side without field players is led by its keeper. */
static void show_leaders(worker *self, const batch *games)
{
    for (int lane = 0; lane < LANES; lane++, self->values.count++) {
        for (int side = 0; side < 2; side++) {
            const observation *seen = games->seen[side];
            memcpy(inputs_of(&self->values, self->values.count) +
                       (ptrdiff_t)seat_of(games->episodes[lane].row + side) * INPUTS,
                   seen[seen->robot[lane] != NOBODY ? 0 : LAST].inputs[lane], sizeof *seen->inputs);
        }
    }
}

static bool play_step(worker *self, int time, rollout_tally *counts, error *problem)
{
    if (!environment_step(self->env, problem))
        return false;
    memcpy(outcome_of(self, time, 0), self->latest, 2 * (size_t)self->games * sizeof *self->latest);
    for (const outcome *now = self->latest; now < self->latest + 2 * (ptrdiff_t)self->games;
         now += 2) {
        opponent_tally *tally = &counts->against[now->opponent];
        tally->cycles += (float)now->played;
        tally->goals[0] += (float)now->scored;
        tally->goals[1] += (float)now->conceded;
        tally->fouls += (float)now->fouls;
    }
    return true;
}

/* Generalized advantage estimation. Each value becomes the gradient of its loss, which is minus the
 * advantage of the actions that were taken there. */
static void find_advantages(worker *self, int row, rollout_tally *counts)
{
    float next = *value_of(self, self->length, row);
    float advantage = 0;
    float blames[SS_TEAM_SIZE] = {0};
    for (int time = self->length - 1; time >= 0; time--) {
        outcome *then = outcome_of(self, time, row);
        float *value = value_of(self, time, row);
        bool restarts = then->played == 0; /* Such a step only starts an episode. */
        /* A drill's time limit is part of its task. Any other only cuts play short. */
        bool ends =
            then->terminated ||
            (then->truncated && names_scenarios(self->plan->starts.items[then->start].name));
        advantage = (float)(then->reward +
                            (ends ? 0 : DISCOUNT * (next + self->plan->gae_lambda * advantage))) -
                    *value;
        advantage = restarts ? 0 : advantage;
        next = *value;
        *value = -advantage;
        for (int i = 0; i < SS_TEAM_SIZE; i++)
            then->blames[i] = blames[i] = restarts ? 0 : then->blames[i] + BLAME_DECAY * blames[i];
        counts->states += (float)!restarts;
        counts->squared_error += advantage * advantage;
    }
}

float policy_gradient(float logs[LOGITS], const float probabilities[LOGITS], policy_loss loss)
{
    float entropy = 0;
    for (int i = 0; i < ACTIONS; i++)
        entropy -= probabilities[i] * logs[i];
    for (int i = 0; i < ACTIONS; i++)
        logs[i] = probabilities[i] *
                      (loss.advantage + loss.imitation + loss.entropy * (logs[i] + entropy)) +
                  LIFELINE * loss.entropy * (probabilities[i] - 1.0F / ACTIONS);
    logs[loss.imitated] -= loss.imitation;
    logs[loss.action] -= loss.advantage;
    return entropy;
}

static void find_policy_gradients(worker *self, rollout_tally *counts)
{
    for (int i = 0; i < self->learnt.count; i++) {
        const sample *made = &self->samples[i];
        policy_loss loss = {made->action, made->imitated == NOBODY ? 0 : made->imitated};
        loss.advantage = -*value_of(self, made->time, made->row) -
                         outcome_of(self, made->time, made->row)->blames[made->robot];
        loss.imitation = made->imitated == NOBODY
                             ? 0
                             : (float)self->plan->imitation *
                                   (made->imitated == ACTION_GUARD ? KEEPERS_IMITATION : 1.0F);
        loss.entropy =
            (float)self->plan->entropy_coefficient * (made->leads ? 1 : FOLLOWERS_ENTROPY);
        counts->entropy += policy_gradient(self->learnt.outputs + (ptrdiff_t)i * LOGITS,
                                           self->probabilities[i], loss);
    }
    counts->actions += (float)self->learnt.count;
}

bool worker_learn(worker *self, float *gradient, rollout_tally *counts, error *problem)
{
    for (int time = 0; time <= self->length; time++) {
        for (int i = 0; i < self->games / LANES; i++) {
            show_leaders(self, environment_batch(self->env, i));
            if (time < self->length)
                choose_actions(self, environment_batch(self->env, i), time);
        }
        run_forward(&self->values);
        if (time < self->length && !play_step(self, time, counts, problem))
            return false;
    }
    for (int row = 0; row < 2 * self->games; row++)
        find_advantages(self, row, counts);
    self->values.count = self->length * self->games;
    find_policy_gradients(self, counts);
    add_gradient(self->learner, &self->learnt, gradient);
    add_gradient(self->learner, &self->values, gradient);
    return true;
}
