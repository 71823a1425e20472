/* A team behind Create, Strategy and Destroy. */
#include "abi/classic/environment.h"

#include <simurosot/module.h>

#include "abi/driver.h"

void ss_classic_create(Environment *environment, const ss_team *team)
{
    if (environment)
        environment->userData = ss_driver_new(team, SS_RULES_MIDDLE, NULL);
}

/* Simuro5v5's adapter for classic modules gives no bounds, no heights and no last ball. */
static bool is_simuro5v5(const Environment *env)
{
    return env->fieldBounds.right == 0 && env->currentBall.pos.z == 0 && env->lastBall.pos.x == 0;
}

/* No host names the colour, but in the first cycle each keeper is at its own end. */
static void find_side(driver *self, const Environment *env)
{
    units inches = inch_units(YELLOW);
    frame seen = read_poses(&inches, env);
    ss_vec ours = seen.robots[0].position;
    ss_vec theirs = seen.robots[SS_TEAM_SIZE].position;
    if (!finite_number(ours.x) || (env->home[0].pos.x == 0 && env->home[0].pos.y == 0))
        return;
    self->side = ours.x > (ss_on_field(theirs) ? theirs.x : 0) ? BLUE : YELLOW;
    self->side_known = true;
    if (!self->attached && is_simuro5v5(env))
        self->link.rules = SS_RULES_V5;
}

static void read_restart(driver *self, const Environment *env)
{
    ss_restart_kind kind = SS_KICK_OFF;
    if (env->gameState == GOAL_KICK)
        kind = SS_GOAL_KICK;
    else if (env->gameState == PENALTY_KICK)
        kind = SS_PENALTY;
    else if (env->gameState == FREE_BALL || env->gameState == FREE_KICK)
        kind = SS_FREE_BALL;
    self->senses.restart.kind = kind;
    self->senses.restart.ours = env->whosBall == (self->side == BLUE ? BLUE_BALL : YELLOW_BALL);
}

void ss_classic_strategy(Environment *environment)
{
    static const ss_wheels still[SS_TEAM_SIZE];
    if (!environment)
        return;
    driver *self = environment->userData;
    if (self && !self->side_known)
        find_side(self, environment);
    if (!self || !self->side_known) {
        write_wheels(still, environment);
        return;
    }
    units inches = inch_units(self->side);
    frame seen = read_poses(&inches, environment);
    read_restart(self, environment);
    ss_driver_step(self, &seen);
    write_wheels(self->senses.commanded, environment);
}

void ss_classic_destroy(Environment *environment)
{
    if (!environment)
        return;
    ss_driver_free(environment->userData);
    environment->userData = NULL;
}
