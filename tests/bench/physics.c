/* Times a step of our physics, Box2D and Chipmunk on a match of `paper` against `nearest`. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "matches/match.h"
#include "scene.h"

enum {
    ROUNDS = 7
};

const ss_physics *bench_physics;
ss_vec wall_corners[WALL_CORNERS];

static void choose_host(ss_rules rules)
{
    bench_physics = ss_physics_of(rules);
    double cut = ss_physics_constant(bench_physics, SS_CORNER_CUT);
    double back = SS_FIELD_X + ss_physics_constant(bench_physics, SS_GOAL_DEPTH);
    const ss_vec right_end[WALL_CORNERS / 2] = {{110 - cut, -90}, {110, cut - 90}, {110, -20},
                                                {back, -20},      {back, 20},      {110, 20},
                                                {110, 90 - cut},  {110 - cut, 90}};
    for (int i = 0; i < WALL_CORNERS / 2; i++) {
        wall_corners[i] = right_end[i];
        wall_corners[i + WALL_CORNERS / 2] = turned(right_end[i]);
    }
}

double bench_seconds(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec + 1e-9 * (double)used.tv_nsec;
}

typedef struct collection {
    bench_passage passages[PASSAGES];
    int count, filled;
} collection;

static bool collect(void *context, record *cycle)
{
    collection *all = context;
    bench_passage *play = &all->passages[all->count];
    all->filled = cycle->restarted ? 0 : all->filled;
    if (all->filled == 0)
        play->start = cycle->detail->world;
    memcpy(play->wheels[all->filled++], cycle->wheels, sizeof cycle->wheels);
    all->count += all->filled / PASSAGE_CYCLES;
    all->filled %= PASSAGE_CYCLES;
    return all->count < PASSAGES;
}

static double time_ours(const bench_passage *passages)
{
    double start = bench_seconds();
    for (const bench_passage *play = passages; play < passages + PASSAGES; play++) {
        ss_world world = play->start;
        for (int cycle = 0; cycle < PASSAGE_CYCLES; cycle++)
            ss_world_step(bench_physics, &world, play->wheels[cycle]);
    }
    return (bench_seconds() - start) / (PASSAGES * PASSAGE_CYCLES);
}

/* The other engines are timed a step at a time, so the clock's own cost is taken off. */
static double clock_cost(void)
{
    double start = bench_seconds();
    for (int i = 0; i < 100000; i++)
        bench_seconds();
    return (bench_seconds() - start) / 100000;
}

static bool measure(ss_rules rules)
{
    static collection all;
    all.count = all.filled = 0;
    choose_host(rules);
    error problem = {0};
    team_spec blue;
    team_spec yellow;
    match_result result;
    if (!team_spec_parse(&blue, "paper", &problem) ||
        !team_spec_parse(&yellow, "nearest:difficulty=5", &problem) ||
        !play_match((const team_spec *[]){&yellow, &blue},
                    &(match_settings){.game = {.rules = rules, .seed = 1, .half_cycles = 50000}},
                    &(watcher){collect, &all, false}, &result, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return false;
    }
    double speed = 0;
    for (int i = 0; i < PASSAGES * SS_ROBOTS; i++)
        speed += ss_length(all.passages[i / SS_ROBOTS].start.robots[i % SS_ROBOTS].velocity);

    double ours = 1;
    double box2d = 1;
    double chipmunk = 1;
    for (int round = 0; round < ROUNDS; round++) {
        ours = lesser(ours, time_ours(all.passages));
        box2d = lesser(box2d, time_box2d(all.passages) - clock_cost());
        chipmunk = lesser(chipmunk, time_chipmunk(all.passages) - clock_cost());
    }
    printf("%s: robots' mean speed %.2f cm a cycle; best of %d rounds\n", rules_names[rules],
           speed / (PASSAGES * SS_ROBOTS), ROUNDS);
    printf("simurosot %7.0f ns a step\n", 1e9 * ours);
    printf("Box2D     %7.0f ns, %.1f times as long\n", 1e9 * box2d, box2d / ours);
    printf("Chipmunk  %7.0f ns, %.1f times as long\n", 1e9 * chipmunk, chipmunk / ours);
    return true;
}

int main(void)
{
    return measure(SS_RULES_MIDDLE) && measure(SS_RULES_V5) ? EXIT_SUCCESS : EXIT_FAILURE;
}
