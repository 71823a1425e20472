/* Fits the contact constants of lib/physics/profile.c to recorded play; see docs/physics.md.
 *
 *   fit-physics EVALUATIONS FILE...
 */
#include <nlopt.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "fidelity/fidelity.h"
#include "physics/profile.h"
#include "text/text.h"

#define MEMBER(name) #name, offsetof(ss_physics, name)

static const struct constant {
    const char *name;
    size_t offset;
    double low, high;
} constants[] = {
    {MEMBER(spin_kept), 0.8, 1},        {MEMBER(wall_restitution), 0.4, 0.55},
    {MEMBER(wall_friction), 0.05, 0.8}, {MEMBER(wall_grip), 0.2, 1},
    {MEMBER(gravity), 0.05, 0.4},       {MEMBER(ball_mass), 0.03, 0.2},
    {MEMBER(robot_inertia), 6, 18},     {MEMBER(wall.margin), -0.2, 0.7},
    {MEMBER(wall.restitution), 0, 0.5}, {MEMBER(wall.friction), 0, 0.5},
    {MEMBER(robot.margin), -0.3, 0.6},  {MEMBER(robot.restitution), 0, 0.5},
    {MEMBER(robot.friction), 0, 0.5},   {MEMBER(ball.margin), 2, 2.8},
    {MEMBER(ball.restitution), 0, 0.3}, {MEMBER(ball_radius), 2.4, 2.65},
    {MEMBER(recovery), 0.02, 1},        {MEMBER(squeeze_give), 0.002, 0.3},
    {MEMBER(wedge_share), 0.3, 1},      {MEMBER(wedge_force), 0.1, 0.6},
    {MEMBER(wedge_speed), 0.3, 2},
};
enum {
    CONSTANTS = COUNT_OF(constants),
    TEN_CYCLES = 2
};

typedef struct corpus {
    passage *passages;
    int count;
    ss_physics physics;
} corpus;

static double *value_of(ss_physics *physics, int index)
{
    return (double *)((char *)physics + constants[index].offset);
}

static void keep_passage(const passage *play, void *context)
{
    corpus *data = context;
    recording_info *info = allocate(1, sizeof *info);
    *info = *play->info;
    passage copy = *play;
    copy.records = allocate((size_t)play->count, sizeof(record));
    copy.info = info;
    memcpy(copy.records, play->records, (size_t)play->count * sizeof(record));
    APPEND(data->passages, data->count, copy);
}

static fidelity measure(const corpus *data)
{
    fidelity result = {.physics = &data->physics};
    for (int i = 0; i < data->count; i++)
        fidelity_measure(&data->passages[i], &result);
    return result;
}

/* The logarithm keeps chaotic pile-ups from deciding the fit. Each kind of contact weighs alike. */
static double cost(unsigned count, const double *values, double *gradient, void *context)
{
    (void)gradient;
    corpus *data = context;
    for (int i = 0; i < (int)count; i++)
        *value_of(&data->physics, i) = values[i];
    fidelity result = measure(data);
    double total = 0;
    for (int kind = 0; kind < ENCOUNTERS; kind++) {
        const samples *errors = &result.errors[kind][TEN_CYCLES];
        for (size_t i = 0; i < errors->count; i++)
            total += log(0.2 + errors->values[i]) / (double)errors->count;
    }
    fidelity_free(&result);
    return total;
}

int main(int argc, char **argv)
{
    corpus data = {.physics = ss_host_physics(SS_RULES_MIDDLE)};
    error problem = {0};
    int64_t evaluations = 0;
    bool ok = argc > 2 ? parse_integer(argv[1], 1, 1000000, &evaluations, &problem)
                       : FAIL(&problem, "usage: fit-physics EVALUATIONS FILE...");
    for (int i = 2; ok && i < argc; i++)
        ok = visit_passages(argv[i], NULL, keep_passage, &data, &problem);
    if (!ok) {
        fprintf(stderr, "%s\n", problem.text);
        return 2;
    }

    double values[CONSTANTS];
    nlopt_opt optimiser = nlopt_create(NLOPT_LN_BOBYQA, CONSTANTS);
    double steps[CONSTANTS];
    for (int i = 0; i < CONSTANTS; i++) {
        values[i] = *value_of(&data.physics, i);
        steps[i] = 0.15 * (constants[i].high - constants[i].low);
        nlopt_set_lower_bound(optimiser, i, constants[i].low);
        nlopt_set_upper_bound(optimiser, i, constants[i].high);
    }
    double best;
    nlopt_set_initial_step(optimiser, steps);
    nlopt_set_min_objective(optimiser, cost, &data);
    nlopt_set_maxeval(optimiser, (int)evaluations);
    nlopt_result result = nlopt_optimize(optimiser, values, &best);
    nlopt_destroy(optimiser);
    if (result < 0 && result != NLOPT_ROUNDOFF_LIMITED) {
        fprintf(stderr, "The fit failed: %s\n", nlopt_result_to_string(result));
        return 1;
    }

    printf("cost %.4f\n", cost(CONSTANTS, values, NULL, &data));
    for (int i = 0; i < CONSTANTS; i++)
        printf(".%s = %.4g\n", constants[i].name, values[i]);
    return 0;
}
