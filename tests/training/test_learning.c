/* The learner's gradients, against differences of its losses. */
#include "support.h"

#include "text/error.h"
#include "training/optimizer.h"
#include "training/worker.h"

enum {
    ROWS = 75 /* More than one chunk of the backward pass, and no whole count of tiles. */
};

static model random_model(ss_random *random)
{
    model made =
        model_new((mlp_shape[]){{3, {INPUTS, 40, 24, ACTIONS}}, {2, {2 * INPUTS, 33, 2}}}, random);
    /* Whole steps, so that the floats are the very network that plays. */
    for (ptrdiff_t i = 0; i < made.size; i++)
        made.weights[i] =
            made.weights[i] == 0 ? 0 : roundf(200 * (float)ss_random_normal(random)) / WEIGHT_STEPS;
    for (int i = 0; i < made.layer_count; i++)
        model_publish(&made, i);
    return made;
}

/* The sum of the outputs, each times its factor. The units that are active stay so, since the
 * integers and the floats may disagree on one that is about 0. */
static double loss_of(const model *learner, const model_layer *layers, const activations *rows,
                      const float *factors)
{
    double loss = 0;
    for (ptrdiff_t row = 0; row < ROWS; row++) {
        double values[2][WIDEST] = {{0}};
        int depth = rows->net->shape.depth;
        for (int i = 0; i < layers->played->inputs; i++)
            values[0][i] = (double)inputs_of(rows, (int)row)[i] / INPUT_STEPS;
        for (int at = 0; at < depth; at++) {
            const layer *each = layers[at].played;
            const float *weights = learner->weights + layers[at].start;
            for (int out = 0; out < each->outputs; out++) {
                double sum = weights[each->inputs * each->outputs + out];
                for (int in = 0; in < each->inputs; in++)
                    sum += weights[in * each->outputs + out] * values[at % 2][in];
                if (at == depth - 1)
                    loss += factors[row * each->outputs + out] * sum;
                else
                    values[1 - at % 2][out] =
                        rows->hidden[at][row * each->outputs + out] > 0 ? sum : 0;
            }
        }
    }
    return loss;
}

static void check_gradient(model *learner, const mlp *net, const model_layer *layers,
                           ss_random *random)
{
    static float factors[ROWS * LOGITS];
    activations rows = activations_new(net, ROWS);
    float *gradient = allocate((size_t)learner->size, sizeof *gradient);
    for (int i = 0; i < ROWS * net->layers->inputs; i++)
        rows.inputs[i] = (int16_t)(INPUT_STEPS * ss_random_normal(random));
    rows.count = ROWS;
    run_forward(&rows);
    for (int i = 0; i < ROWS * net->layers[net->shape.depth - 1].outputs; i++)
        rows.outputs[i] = factors[i] = (float)ss_random_normal(random);
    add_gradient(learner, &rows, gradient);
    for (int at = 0; at < net->shape.depth; at++) {
        double sizes = 0;
        for (int i = 0; i < 12; i++) {
            ptrdiff_t in = i < 3 ? net->layers[at].inputs
                                 : (ptrdiff_t)ss_random_between(random, 0, net->shape.widths[at]);
            ptrdiff_t index = layers[at].start + in * net->layers[at].outputs +
                              (int)ss_random_between(random, 0, net->shape.widths[at + 1]);
            double before = loss_of(learner, layers, &rows, factors);
            learner->weights[index] += 0.25F;
            assert_near(gradient[index], (loss_of(learner, layers, &rows, factors) - before) / 0.25,
                        0.04);
            learner->weights[index] -= 0.25F;
            sizes += fabsf(gradient[index]);
        }
        ck_assert_double_gt(sizes, 12);
    }
    activations_free(&rows);
    free(gradient);
}

START_TEST(the_backward_pass_agrees_with_differences)
{
    ss_random random = ss_random_start(1, 0);
    model learner = random_model(&random);
    check_gradient(&learner, &learner.played->policy, learner.layers, &random);
    check_gradient(&learner, &learner.played->value, learner.layers + 3, &random);
    model_free(&learner);
}
END_TEST

static double policy_loss_of(const double logits[ACTIONS], policy_loss loss)
{
    double total = 0;
    for (int i = 0; i < ACTIONS; i++)
        total += exp(logits[i]);
    double sum = 0;
    for (int i = 0; i < ACTIONS; i++) {
        double log_chance = logits[i] - log(total);
        sum += log_chance * (loss.entropy * (exp(log_chance) - 0.5 / ACTIONS) -
                             loss.advantage * (double)(i == loss.action) -
                             loss.imitation * (double)(i == loss.imitated));
    }
    return sum;
}

START_TEST(the_policy_gradient_agrees_with_differences)
{
    ss_random random = ss_random_start(2, 0);
    for (int turn = 0; turn < 20; turn++) {
        policy_loss loss = {turn, turn % 3, (float)ss_random_normal(&random), 0.3F, 0.2F};
        double logits[ACTIONS];
        float logs[1][LOGITS] = {{0}};
        float probabilities[1][LOGITS];
        for (int i = 0; i < ACTIONS; i++)
            logits[i] = logs[0][i] = (float)(3 * ss_random_normal(&random));
        best_numerics()->softmax(logs, probabilities, 1);
        policy_gradient(*logs, *probabilities, loss);
        for (int i = 0; i < ACTIONS; i++) {
            double before = policy_loss_of(logits, loss);
            logits[i] += 1e-6;
            assert_near(logs[0][i], (policy_loss_of(logits, loss) - before) / 1e-6, 1e-4);
        }
    }
}
END_TEST

START_TEST(every_instruction_set_gives_the_same_product)
{
    static float a[16][24];
    static float b[24][64];
    const numerics *const all[] = {&base_numerics, best_numerics(),
#ifdef HAS_AVX2
                                   ss_best_isa() >= AVX2_ISA ? &avx2_numerics : &base_numerics
#endif
    };
    for (int i = 0; i < 24 * 64; i++)
        b[i / 64][i % 64] = a[i % 16][i / 64] = (float)(i * 7 % 11 - 5);
    for (int k = 0; k < COUNT_OF(all); k++) {
        float product[16][64] = {{0}};
        all[k]->add_product(*product, (strided){*a, 24, 1}, *b, 16, 24, 64);
        for (int i = 0; i < 16 * 64; i++) {
            float expected = 0;
            for (int j = 0; j < 24; j++)
                expected += a[i / 64][j] * b[j][i % 64];
            ck_assert_float_eq(product[i / 64][i % 64], expected);
        }
    }
}
END_TEST

/* Such units are in no file, so they must never come to life. */
START_TEST(a_step_goes_downhill_and_leaves_the_padding_alone)
{
    ss_random random = ss_random_start(3, 0);
    model learner = random_model(&random);
    float *gradient = allocate((size_t)learner.size, sizeof *gradient);
    float *before = allocate((size_t)learner.size, sizeof *before);
    for (ptrdiff_t i = 0; i < learner.size; i++) {
        before[i] = learner.weights[i];
        gradient[i] = before[i] == 0 ? 0 : (float)ss_random_normal(&random);
    }
    for (int at = 0; at < learner.layer_count; at++) {
        const model_layer *each = &learner.layers[at];
        double change = 0;
        optimize_layer(&learner, at, gradient, 0.01, 0);
        for (ptrdiff_t i = each->start;
             i < each->start + (ptrdiff_t)each->played->inputs * each->played->outputs; i++)
            change += gradient[i] * (learner.weights[i] - before[i]);
        ck_assert_double_lt(change, -0.01);
    }
    ck_assert_float_lt(fabsf(learner.weights[40]), 1e-8F);
    free(gradient);
    free(before);
    model_free(&learner);
}
END_TEST

START_TEST(a_wider_network_begins_as_the_one_that_it_adopts)
{
    ss_random random = ss_random_start(4, 0);
    model narrow = random_model(&random);
    model wider =
        model_new((mlp_shape[]){{3, {INPUTS, 70, 30, ACTIONS}}, {2, {2 * INPUTS, 33, 2}}}, &random);
    ck_assert(model_adopt(&wider, narrow.played) && !model_adopt(&narrow, wider.played));
    int16_t inputs[INPUTS];
    float logits[2][LOGITS];
    for (int i = 0; i < INPUTS; i++)
        inputs[i] = (int16_t)(INPUT_STEPS * ss_random_normal(&random));
    ss_run_mlp(&narrow.played->policy, inputs, 1, NULL, logits[0]);
    ss_run_mlp(&wider.played->policy, inputs, 1, NULL, logits[1]);
    ck_assert_mem_eq(logits[0], logits[1], sizeof *logits);
    ck_assert(logits[0][0] != 0 && *weight_of(wider.played->policy.layers, 60, 0) != 0);
    model_free(&narrow);
    model_free(&wider);
}
END_TEST

int main(void)
{
    return RUN_TESTS(
        a_wider_network_begins_as_the_one_that_it_adopts, the_backward_pass_agrees_with_differences,
        the_policy_gradient_agrees_with_differences, every_instruction_set_gives_the_same_product,
        a_step_goes_downhill_and_leaves_the_padding_alone);
}
