/* The team: plays choose roles, roles choose skills. docs/arcshot.md explains it. */
#include <stdlib.h>
#include <string.h>

#include "plays.h"
#include "scrum.h"

#define AS_ROW(name, value, low, high, unit, help) {#name, value, low, high, unit, help},
static const ss_parameter table[] = {ARCSHOT_PARAMETERS(AS_ROW)};

enum {
    STUCK_CYCLES = 14,
    ESCAPE_CYCLES = 7
};

typedef struct arcshot {
    parameters tuning;
    situation now;
    search attack, clearance;
    scrum huddle;
    role roles[SS_TEAM_SIZE];
    struct effort {
        ss_vec since; /* Where it was when it last got anywhere. */
        int cycles;
    } efforts[SS_TEAM_SIZE];
} arcshot;

static void *create(const ss_setup *setup)
{
    arcshot *self = calloc(1, sizeof *self);
    if (self) {
        memcpy(&self->tuning, setup->parameters, sizeof self->tuning);
        situation_init(&self->now, &self->tuning, setup->physics);
        self->attack.random = ss_random_start(setup->seed, 0);
        self->clearance.random = ss_random_start(setup->seed, 1);
        self->huddle.random = ss_random_start(setup->seed, 2);
    }
    return self;
}

/* A robot that pushes hard and gets nowhere spins itself free, in the direction that would send
 * a ball beside it up the field. */
static ss_wheels unstick(struct effort *trying, const situation *now, int robot, ss_wheels wheels)
{
    ss_vec at = now->robots[robot].position;
    bool escaping = trying->cycles >= STUCK_CYCLES;
    if (trying->cycles >= STUCK_CYCLES + ESCAPE_CYCLES || now->view->restart_age == 0 ||
        (!escaping &&
         (fabs(wheels.left + wheels.right) < 100 || ss_distance(at, trying->since) > 3)))
        *trying = (struct effort){at, 0};
    if (++trying->cycles <= STUCK_CYCLES)
        return wheels;
    double spin = SS_WHEEL_MAX * side_of(at.y - now->ball.y);
    return (ss_wheels){-spin, spin};
}

static ss_wheels play_role(arcshot *self, int robot)
{
    const situation *now = &self->now;
    role job = self->roles[robot];
    if (job == STILL)
        return (ss_wheels){0, 0};
    if (job == GOALKEEPER)
        return keep_goal(&self->clearance, now);
    ss_wheels wheels = job == STRIKER ? strike_ball(&self->attack, now, robot)
                                      : take_post(now, robot, post_of(now, job));
    return avoid_fouls(now, robot, job, unstick(&self->efforts[robot], now, robot, wheels));
}

static void step(void *context, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE])
{
    static const char *const names[ROLES] = {"",         "keeper", "striker",
                                             "defender", "cover",  "poacher"};
    arcshot *self = context;
    situation_update(&self->now, view);
    assign_roles(&self->now, self->roles);
    scrum_play(&self->huddle, &self->now, wheels);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        bool in_scrum = self->huddle.players >> i & 1;
        if (in_scrum)
            self->efforts[i].cycles = 0;
        else
            wheels[i] = play_role(self, i);
        ss_draw_role(view->canvas, i, in_scrum ? "scrum" : names[self->roles[i]]);
    }
}

static void place(void *context, const ss_placement *placement, ss_formation *formation)
{
    place_robots(&((arcshot *)context)->tuning, placement, formation);
}

static const ss_team team = {.version = SS_TEAM_VERSION,
                             .name = "arcshot",
                             .parameters = table,
                             .parameter_count = sizeof table / sizeof *table,
                             .create = create,
                             .step = step,
                             .place = place,
                             .destroy = free};

SS_EXPORT_TEAM(team)
