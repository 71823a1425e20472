/* Times a step of our physics, Box2D and Chipmunk on a match of `paper` against `nearest`. */
#include <stdlib.h>
#include <string.h>

#include <simurosot/tracking.h>

#include "experiments/match.h"
#include "os/system.h"
#include "scene.h"

enum {
    ROUNDS = 7
};

const ss_vec wall_corners[WALL_CORNERS] = {{-99, -90}, {99, -90},   {110, -79},  {110, -20},
                                           {120, -20}, {120, 20},   {110, 20},   {110, 79},
                                           {99, 90},   {-99, 90},   {-110, 79},  {-110, 20},
                                           {-120, 20}, {-120, -20}, {-110, -20}, {-110, -79}};

double bench_seconds(void)
{
    return seconds_now();
}

typedef struct collection {
    bench_passage passages[PASSAGES];
    int count, filled;
    record history[2]; /* The two cycles before this one. */
    int age;
} collection;

static bool collect(void *context, record *cycle)
{
    collection *all = context;
    const record *now = cycle;
    const record *last = &all->history[1];
    bool restarted = restart_between(&last->poses, &now->poses);
    all->age = restarted ? 0 : all->age + 1;
    all->filled = restarted ? 0 : all->filled;
    bench_passage *play = &all->passages[all->count];
    if (all->age > 2 && all->filled == 0) {
        ss_vec velocity = ss_sub(last->poses.ball, all->history[0].poses.ball);
        play->start.ball = (ss_ball){last->poses.ball, velocity, velocity, 0};
        for (int i = 0; i < SS_ROBOTS; i++)
            play->start.robots[i] = ss_track_robot(last->poses.robots[i], now->poses.robots[i]);
    }
    if (all->age > 2)
        memcpy(play->wheels[all->filled++], last->wheels, sizeof last->wheels);
    all->count += all->filled / PASSAGE_CYCLES;
    all->filled %= PASSAGE_CYCLES;
    all->history[0] = *last;
    all->history[1] = *now;
    return all->count < PASSAGES;
}

static double time_ours(const bench_passage *passages)
{
    const ss_physics *physics = ss_physics_of(SS_RULES_MIDDLE);
    double start = seconds_now();
    for (const bench_passage *play = passages; play < passages + PASSAGES; play++) {
        ss_world world = play->start;
        for (int cycle = 0; cycle < PASSAGE_CYCLES; cycle++)
            ss_world_step(physics, &world, play->wheels[cycle]);
    }
    return (seconds_now() - start) / (PASSAGES * PASSAGE_CYCLES);
}

/* The other engines are timed a step at a time, so the clock's own cost is taken off. */
static double clock_cost(void)
{
    double start = seconds_now();
    for (int i = 0; i < 100000; i++)
        bench_seconds();
    return (seconds_now() - start) / 100000;
}

int main(void)
{
    static collection all;
    error problem = {0};
    team_spec blue;
    team_spec yellow;
    match_result result;
    if (!team_spec_parse(&blue, "paper", &problem) ||
        !team_spec_parse(&yellow, "nearest:difficulty=5", &problem) ||
        !play_match((const team_spec *[]){&yellow, &blue},
                    &(match_settings){.game = {.seed = 1, .half_cycles = 50000}},
                    &(watcher){collect, &all, false}, &result, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return 1;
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
    printf("robots' mean speed %.2f cm a cycle; best of %d rounds\n",
           speed / (PASSAGES * SS_ROBOTS), ROUNDS);
    printf("simurosot %7.0f ns a step\n", 1e9 * ours);
    printf("Box2D     %7.0f ns, %.1f times as long\n", 1e9 * box2d, box2d / ours);
    printf("Chipmunk  %7.0f ns, %.1f times as long\n", 1e9 * chipmunk, chipmunk / ours);
    return 0;
}
