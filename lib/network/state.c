#include "network/state.h"

#include "core/rule_book.h"

#define KEEPER_RANGE 45.0
#define LIVELY_SPEED 0.5
#define LIVENING 0.1 /* Shares of the way, in a cycle. A keeper that waits is still awake. */
#define SETTLING 0.02

play_state ss_first_state(void)
{
    play_state first = {.keepers = {0, NOBODY}};
    for (int i = 0; i < SS_ROBOTS; i++)
        first.liveliness[i] = 0.5;
    return first;
}

/* Robot 0 is nearly always the one, even while a team-mate is a little nearer. */
static int their_keeper(const play_state *self)
{
    int keeper = NOBODY;
    double least = square(KEEPER_RANGE);
    for (int i = SS_TEAM_SIZE; i < SS_ROBOTS; i++) {
        double distance2 = squared_distance(self->world.robots[i].position, ss_xy(SS_FIELD_X, 0)) *
                           (i > SS_TEAM_SIZE ? 2 : 0.5);
        if (has(self->playing, i) && distance2 < least) {
            least = distance2;
            keeper = i;
        }
    }
    return keeper;
}

static int nearest_to(const ss_world *world, int first, ss_vec point)
{
    int nearest = first;
    for (int i = first; i < first + SS_TEAM_SIZE; i++)
        if (squared_distance(world->robots[i].position, point) <
            squared_distance(world->robots[nearest].position, point))
            nearest = i;
    return nearest;
}

/* The kicker is whoever stands nearest, however it got there. */
static unsigned shoot_out_pair(const ss_world *world, bool ours)
{
    ss_vec ball = world->ball.position;
    return 1U << nearest_to(world, 0, ours ? ball : ss_xy(-SS_FIELD_X, 0)) |
           1U << nearest_to(world, SS_TEAM_SIZE, ours ? ss_xy(SS_FIELD_X, 0) : ball);
}

void ss_follow_state(play_state *self, const ss_view *view, int cycles)
{
    int kick = view->restart.kind != SS_SHOOT_OUT ? 0 : view->restart.ours ? 1 : -1;
    unsigned allowed = ~0U;
    if (kick)
        allowed = kick == self->kick && view->restart_age > 0
                      ? self->playing
                      : shoot_out_pair(&view->world, kick > 0);
    self->world = view->world;
    self->rules = view->rules;
    self->delay = view->delay;
    self->kick = kick;
    self->kick_cycles = ss_rule_book(view->rules)->kick_cycles - view->restart_age - view->delay;
    self->territory = territory_after(self->territory, &view->world.ball, kick ? 0 : cycles);
    self->stall += cycles;
    if (view->restart_age == 0 ||
        squared_distance(self->stalled_at, view->world.ball.position) > square(STALL_DISTANCE)) {
        self->stall = 0;
        self->stalled_at = view->world.ball.position;
    }
    self->playing = 0;
    for (int i = 0; i < SS_ROBOTS; i++) {
        const ss_robot *robot = &view->world.robots[i];
        self->playing |= (unsigned)(ss_on_field(robot->position) && has(allowed, i)) << i;
        bool moves = ss_dot(robot->velocity, robot->velocity) > square(LIVELY_SPEED);
        self->liveliness[i] +=
            lesser(1, cycles * (moves ? LIVENING : SETTLING)) * (moves - self->liveliness[i]);
        self->liveliness[i] = greater(self->liveliness[i], 0.001);
    }
    self->keepers[1] = their_keeper(self);
}
