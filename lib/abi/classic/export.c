/* A team behind Create, Strategy and Destroy. */
#include "abi/classic/environment.h"

#include <simurosot/module.h>

#include "abi/classic/side.h"
#include "abi/classic/slots.h"

void ss_classic_create(Environment *environment, const ss_team *team)
{
    if (!environment)
        return;
    slot *place = take_slot();
    if (place)
        place->holder = ss_driver_new(team, SS_RULES_MIDDLE, NULL);
    environment->userData = place;
}

void ss_classic_ensure_created(Environment *environment, const ss_team *team)
{
    if (environment && !slot_at(environment->userData))
        ss_classic_create(environment, team);
}

/* Simuro5v5's adapter for classic modules gives no bounds, no heights and no last ball. */
static bool is_simuro5v5(const Environment *env)
{
    return env->fieldBounds.right == 0 && env->currentBall.pos.z == 0 && env->lastBall.pos.x == 0;
}

static frame read_as(colour side, const Environment *env)
{
    units inches = inch_units(side);
    return read_poses(&inches, env);
}

/* Simuro5v5's adapter shows a module the field as blue, unless its Yellow box is ticked. */
static bool usual_side(const Environment *env, colour *side)
{
    *side = BLUE;
    return is_simuro5v5(env) || ss_side_from_folder(side);
}

/* The ends may have been changed at any restart. False while the host shows no robots. */
static bool find_side(driver *self, const Environment *env)
{
    bool first = self->senses.view.cycle == 0;
    bool expected = !first || usual_side(env, &self->side);
    frame seen = read_as(self->side, env);
    if (!first && !ss_restart_between(&self->senses.previous, &seen))
        return true;
    double evidence = side_evidence(&seen);
    if (evidence < (expected ? -CLEAR_EVIDENCE : 0))
        self->side = other_side(self->side);
    return !first || evidence != 0;
}

/* whosBall names a colour, which after a change of ends is no longer that of our end. */
static bool is_our_restart(const driver *self, const Environment *env, ss_restart_kind kind,
                           const frame *seen)
{
    if (is_simuro5v5(env))
        return env->whosBall == BLUE_BALL;
    if (!self->host && kind != SS_KICK_OFF && fabs(seen->ball.x) > SS_FIELD_X / 2)
        return (seen->ball.x > 0) == (kind == SS_PENALTY);
    bool in_circle[2] = {false, false};
    for (int i = 0; i < SS_ROBOTS && !self->host && kind == SS_KICK_OFF; i++)
        in_circle[i / SS_TEAM_SIZE] |= ss_length(seen->robots[i].position) < SS_CIRCLE_RADIUS;
    if (in_circle[0] != in_circle[1])
        return in_circle[0];
    return env->whosBall == (self->side == BLUE ? BLUE_BALL : YELLOW_BALL);
}

static void read_restart(driver *self, const Environment *env, const frame *seen)
{
    ss_restart_kind kind = SS_KICK_OFF;
    if (env->gameState == GOAL_KICK)
        kind = SS_GOAL_KICK;
    else if (env->gameState == PENALTY_KICK)
        kind = SS_PENALTY;
    else if (env->gameState == FREE_BALL || env->gameState == FREE_KICK)
        kind = SS_FREE_BALL;
    self->senses.restart.kind = kind;
    self->senses.restart.ours = is_our_restart(self, env, kind, seen);
}

void ss_classic_strategy(Environment *environment)
{
    static const ss_wheels still[SS_TEAM_SIZE];
    if (!environment)
        return;
    const slot *place = slot_at(environment->userData);
    driver *self = place ? place->holder : NULL;
    if (!self || (!self->host && !find_side(self, environment))) {
        write_wheels(still, environment);
        return;
    }
    if (!self->attached && !self->created && is_simuro5v5(environment))
        self->link.rules = SS_RULES_V5;
    frame seen = read_as(self->side, environment);
    read_restart(self, environment, &seen);
    ss_driver_step(self, &seen);
    write_wheels(self->senses.commanded, environment);
}

void ss_classic_destroy(Environment *environment)
{
    slot *place = environment ? slot_at(environment->userData) : NULL;
    if (!place)
        return;
    ss_driver_free(place->holder);
    release_slot(place);
    environment->userData = NULL;
}
