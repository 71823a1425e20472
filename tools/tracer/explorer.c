/* A team for physics experiments: each robot keeps changing between random commands and ramming
 * the ball or an opponent, so that a trace holds every kind of contact. */
#include <stdlib.h>
#include <time.h>

#include <simurosot/simurosot.h>

enum {
    RANDOM,
    STRAIGHT,
    ONE_WHEEL,
    BRAKE,
    SPIN,
    RAM_ROBOT,
    RAM_BALL,
    SPIN_KICK,
    MOVES
};

typedef struct explorer {
    ss_random random;
    struct whim {
        int move, cycles, victim;
        ss_wheels wheels;
    } whims[SS_TEAM_SIZE];
} explorer;

static void *create(const ss_setup *setup)
{
    explorer *self = calloc(1, sizeof *self);
    /* A real host gives no seed, and every trace should be new. */
    if (self)
        self->random = setup->seed ? ss_random_start(setup->seed, 0)
                                   : ss_random_start((uint64_t)time(NULL), (uintptr_t)self);
    return self;
}

static struct whim draw_whim(ss_random *random)
{
    struct whim next;
    next.move = (int)ss_random_between(random, 0, MOVES);
    next.cycles = (int)ss_random_between(random, 10, 55);
    next.victim = (int)ss_random_between(random, SS_TEAM_SIZE, SS_ROBOTS);
    double left = ss_random_between(random, -SS_WHEEL_MAX, SS_WHEEL_MAX);
    double right = ss_random_between(random, -SS_WHEEL_MAX, SS_WHEEL_MAX);
    const ss_wheels commands[MOVES] = {[RANDOM] = {left, right},
                                       [STRAIGHT] = {left, left + right / 16},
                                       [ONE_WHEEL] = {0, right},
                                       [SPIN] = {left, -left},
                                       [SPIN_KICK] = {left, -left}};
    next.wheels = commands[next.move];
    return next;
}

static void step(void *context, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE])
{
    explorer *self = context;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        struct whim *now = &self->whims[i];
        if (--now->cycles <= 0)
            *now = draw_whim(&self->random);
        const ss_robot *robot = &view->world.robots[i];
        ss_vec target = now->move == RAM_ROBOT ? view->world.robots[now->victim].position
                                               : view->world.ball.position;
        ss_vec way = ss_sub(target, robot->position);
        bool chases = now->move >= RAM_ROBOT && (now->move != SPIN_KICK || ss_length(way) > 10);
        wheels[i] = chases ? ss_drive_along(view->physics, robot, way, SS_FULL_SPEED) : now->wheels;
    }
}

static const ss_team team = {.version = SS_TEAM_VERSION,
                             .name = "explorer",
                             .create = create,
                             .step = step,
                             .destroy = free};

SS_EXPORT_TEAM(team)
