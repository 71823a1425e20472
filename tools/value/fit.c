/* Usage: value-fit random|present PASSES FILE... >weights.c
 * Fits the value network to the positions of value-play, by temporal differences. Every position
 * is used from both sides. A tenth of them is kept apart, to report the error on. It starts from
 * random weights, or from those of the library. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <simurosot/random.h>

#include "core/frame.h"
#include "plan/value/network.h"
#include "position.h"
#include "text/error.h"

#define TRUST_IN_SEQUEL 0.93F /* Lambda: the share of a target that comes from further on. */
#define TERRITORY_WEIGHT 1.5F
#define FIRST_RATE 0.002F
#define LATER_RATE 0.001F /* Low enough to keep what the present weights know. */
#define DECAY 0.05F
#define WEIGHT_COUNT (sizeof(network) / sizeof(float))

enum {
    BATCH = 256,
    STRETCH = 750 /* Positions in a row that go to the same part, as neighbours are much alike. */
};

typedef struct sample {
    float features[FEATURES];
    float targets[OUTPUTS];
} sample;

typedef struct sample {
    sample sides[2];
    float place;
    sequel next;
    bool fouls[2];
} sample;

static sample *samples;
static size_t sample_count;
static network weights, slopes, means, squares;

/* It pays a little to have the ball in their half, and much more to have it before their goal. */
static double pressure(ss_vec ball)
{
    return 0.2 * ball.x / SS_FIELD_X +
           1.5 / (1 + (square(lesser(0, ball.x - SS_GOAL_AREA_X)) + 1.3 * square(ball.y)) /
                          square(SS_GOAL_AREA_Y));
}

static void read_lessons(FILE *file)
{
    for (position now; fread(&now, sizeof now, 1, file) == 1;) {
        sample next = {.place = (float)(pressure(now.world.ball.position) -
                                        pressure(turned(now.world.ball.position))),
                       .next = (sequel)now.sequel,
                       .fouls = {now.fouls[0], now.fouls[1]}};
        ss_world other = ss_turned_world(&now.world);
        ss_describe_position(ss_physics_of((ss_rules)now.rules), &now.world, 1,
                             next.sides[YELLOW].features);
        ss_describe_position(ss_physics_of((ss_rules)now.rules), &other, 1,
                             next.sides[BLUE].features);
        APPEND(samples, sample_count, next);
    }
}

static bool is_kept_apart(size_t index)
{
    return index / STRETCH % 10 == 0;
}

static void estimate(const sample *from, activity *inside, float guess[OUTPUTS])
{
    ss_run_network(&weights, from->features, inside);
    guess[WE_SCORE] = (float)chance_of(inside->outputs[WE_SCORE]);
    guess[THEY_SCORE] = (float)chance_of(inside->outputs[THEY_SCORE]);
    guess[TERRITORY] = inside->outputs[TERRITORY];
    guess[WE_FOUL] = (float)chance_of(inside->outputs[WE_FOUL]);
}

/* A foul is so near that its target needs no estimate. */
static void set_foul_targets(void)
{
    const float kept = (float)pow(FOUL_DISCOUNT, CYCLES_APART);
    for (int side = 0; side < 2; side++) {
        float later = 0;
        for (sample *now = samples + sample_count; now-- > samples;) {
            bool stops = now->next != GOES_ON || now->fouls[!side];
            later = now->fouls[side] ? 1 : stops ? 0 : kept * later;
            now->sides[side].targets[WE_FOUL] = later;
        }
    }
}

/* Goes backwards, so that each target can use the next. They are yellow's, and then turned. */
static void set_targets(void)
{
    const float goal_kept = (float)pow(GOAL_DISCOUNT, CYCLES_APART);
    const float place_kept = (float)pow(TERRITORY_DISCOUNT, CYCLES_APART);
    float later[TERRITORY + 1] = {0};
    double errors[2][2] = {{0}};
    for (size_t i = sample_count; i-- > 0;) {
        sample *now = &samples[i];
        float *target = now->sides[YELLOW].targets;
        float guess[OUTPUTS];
        activity inside;
        estimate(&now->sides[i % 2], &inside, guess);
        if (i % 2)
            memcpy(guess, (float[]){guess[THEY_SCORE], guess[WE_SCORE], -guess[TERRITORY]},
                   sizeof later);
        if (now->next >= YELLOW_SCORES)
            memcpy(later,
                   (float[]){(float)(now->next == YELLOW_SCORES), (float)(now->next == BLUE_SCORES),
                             now->place},
                   sizeof later);
        target[WE_SCORE] = goal_kept * later[WE_SCORE];
        target[THEY_SCORE] = goal_kept * later[THEY_SCORE];
        target[TERRITORY] = place_kept * later[TERRITORY] + (1 - place_kept) * now->place;
        if (now->next == CUT_OFF)
            memcpy(target, guess, sizeof later);
        memcpy(now->sides[BLUE].targets,
               (float[]){target[THEY_SCORE], target[WE_SCORE], -target[TERRITORY]}, sizeof later);
        for (int k = 0; k <= TERRITORY; k++) {
            later[k] = guess[k] + TRUST_IN_SEQUEL * (target[k] - guess[k]);
            errors[is_kept_apart(i)][k == TERRITORY] += square(target[k] - guess[k]) /
                                                        (is_kept_apart(i) ? 0.1 : 0.9) /
                                                        (double)sample_count;
        }
    }
    fprintf(stderr,
            "Error of goals %.4f and of territory %.4f; on positions kept apart %.4f and %.4f\n",
            sqrt(errors[0][0]), sqrt(errors[0][1]), sqrt(errors[1][0]), sqrt(errors[1][1]));
}

/* Adds one layer's slopes, and gives the blame for its inputs unless `earlier` is NULL. */
static inline void blame_layer(const float *layer, float *restrict slope, const float *inputs,
                               int count, const float *restrict blame, int width, float *earlier)
{
    for (int i = 0; i <= count; i++, layer += width, slope += width) {
        float input = i < count ? inputs[i] : 1;
        float sums[4] = {0};
        for (int j = 0; j < width && input != 0; j++)
            slope[j] += input * blame[j];
        if (!earlier || i == count)
            continue;
        for (int j = 0; j < width && input != 0; j += 4)
            for (int k = 0; k < 4; k++)
                sums[k] += layer[j + k] * blame[j + k];
        earlier[i] = WEIGHT_UNIT * (sums[0] + sums[1] + sums[2] + sums[3]);
    }
}

static void learn_from(const sample *example)
{
    activity inside;
    activity blame = {0};
    estimate(example, &inside, blame.outputs);
    for (int k = 0; k < OUTPUTS; k++)
        blame.outputs[k] -= example->targets[k];
    blame.outputs[TERRITORY] *= TERRITORY_WEIGHT;
    blame_layer((float *)weights.last, (float *)slopes.last, inside.narrow, NARROW, blame.outputs,
                OUTPUTS, blame.narrow);
    blame_layer((float *)weights.second, (float *)slopes.second, inside.wide, WIDE, blame.narrow,
                NARROW, blame.wide);
    blame_layer((float *)weights.first, (float *)slopes.first, example->features, FEATURES,
                blame.wide, WIDE, NULL);
}

/* Adam, with a decay of the weights. */
static void take_step(float rate)
{
    float *weight = (float *)&weights;
    float *slope = (float *)&slopes;
    float *mean = (float *)&means;
    float *mean_square = (float *)&squares;
    for (size_t i = 0; i < WEIGHT_COUNT; i++) {
        float pull = slope[i] + 1e-12F;
        mean[i] += 0.1F * (pull - mean[i]);
        mean_square[i] += 0.01F * (pull * pull + 1e-12F - mean_square[i]);
        weight[i] -=
            rate * (mean[i] / (sqrtf(mean_square[i]) + 1e-4F) / WEIGHT_UNIT + DECAY * weight[i]);
        weight[i] += 1e-12F;
        slope[i] = 0;
    }
}

static void print_layer(const float *layer, int rows, int width)
{
    int column = printf("{");
    for (int i = 0; i < rows * width; i++) {
        column += printf("%s%ld%s,", i % width ? "" : "{", lroundf(layer[i]),
                         i % width == width - 1 ? "}" : "");
        if (column > 92)
            column = printf("\n") - 1;
    }
    printf("},\n");
}

static void print_weights(void)
{
    printf("/* Written by tools/fit-value. */\n#include \"plan/value/network.h\"\n\n/* "
           "clang-format off */\nconst network fitted_network = {\n");
    print_layer((float *)weights.first, FEATURES + 1, WIDE);
    print_layer((float *)weights.second, WIDE + 1, NARROW);
    print_layer((float *)weights.last, NARROW + 1, OUTPUTS);
    printf("};\n");
}

static network random_network(ss_random *random)
{
    network made;
    for (size_t i = 0; i < WEIGHT_COUNT; i++)
        ((float *)&made)[i] = (float)(0.12 * ss_random_normal(random)) / WEIGHT_UNIT;
    made.last[NARROW][WE_SCORE] = made.last[NARROW][THEY_SCORE] = made.last[NARROW][WE_FOUL] =
        -3 / WEIGHT_UNIT;
    return made;
}

int main(int argc, char **argv)
{
    for (int i = 3; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        if (!file) {
            perror(argv[i]);
            return EXIT_FAILURE;
        }
        read_lessons(file);
        fclose(file);
    }
    if (sample_count == 0) {
        fputs("Usage: value-fit random|present PASSES FILE... >weights.c\n", stderr);
        return EXIT_FAILURE;
    }
    ss_random random = ss_random_start(1, 0);
    bool afresh = strcmp(argv[1], "random") == 0;
    weights = afresh ? random_network(&random) : ss_fitted_network;

    int passes = atoi(argv[2]);
    set_foul_targets();
    for (int pass = 0; pass < passes; pass++) {
        set_targets();
        for (size_t n = 1; n <= sample_count; n++) {
            uint64_t bits = ss_random_bits(&random);
            size_t index = (size_t)(bits / 2 % sample_count);
            if (!is_kept_apart(index))
                learn_from(&samples[index].sides[bits % 2]);
            if (n % BATCH == 0)
                take_step((afresh ? FIRST_RATE : LATER_RATE) *
                          (1 - ((float)pass + (float)n / (float)sample_count) / (float)passes));
        }
    }
    set_targets();
    print_weights();
    free(samples);
    return EXIT_SUCCESS;
}
