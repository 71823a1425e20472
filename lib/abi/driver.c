#include "abi/driver.h"

#include <stdlib.h>

static void place_for_host(module_link *link, const ss_placement *placement,
                           ss_formation *formation)
{
    *formation = ss_driver_place((driver *)link, *placement);
}

static void period_for_host(module_link *link, int32_t period)
{
    ss_driver_period((driver *)link, (ss_period)period);
}

static void release_for_host(module_link *link)
{
    ss_driver_free((driver *)link);
}

static ss_network *network_of(driver *self)
{
    return self->host ? &self->host->network : &self->network;
}

/* Creation waits until the host has set the options and shown which physics it has. */
static bool team_is_ready(driver *self)
{
    const ss_team *team = self->link.team;
    if (!self->created) {
        self->created = true;
        ss_rules rules = (ss_rules)self->link.rules;
        ss_sensing_begin(&self->senses, rules);
        ss_setup setup = {rules, self->senses.view.physics, self->link.seed, self->link.values,
                          network_of(self)->bytes ? network_of(self) : NULL};
        self->context = team->create ? team->create(&setup) : NULL;
    }
    self->senses.shoot_out = self->link.shoot_out;
    return self->context || !team->create;
}

static void create_for_host(module_link *link)
{
    team_is_ready((driver *)link);
}

driver *ss_driver_new(const ss_team *team, ss_rules rules, void **owner)
{
    if (owner)
        ss_driver_free(*owner);
    driver *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->link = (module_link){.version = LINK_VERSION,
                               .team = team,
                               .place = place_for_host,
                               .release = release_for_host,
                               .rules = (int32_t)rules,
                               .on_period = period_for_host};
    for (int i = 0; i < team->parameter_count && i < SS_MAX_PARAMETERS; i++)
        self->link.values[i] = team->parameters[i].value;
    self->owner = owner;
    if (owner)
        *owner = self;
    self->attached = ss_offer_link(&self->link);
    self->host = self->attached ? ss_ask_host() : NULL;
    if (self->host) {
        self->side = (colour)self->host->side;
        self->host->create_team = create_for_host;
    }
    if (team->version >= 2 && !network_of(self)->bytes)
        *network_of(self) = (ss_network){team->network, team->network_size};
    return self;
}

void ss_driver_reset(driver *self)
{
    if (self->context && self->link.team->destroy)
        self->link.team->destroy(self->context);
    self->created = false;
    self->context = NULL;
    self->link.shoot_out = false;
    self->senses = (sensing){0};
    self->board = (scoreboard){0};
}

void ss_driver_free(driver *self)
{
    if (!self)
        return;
    ss_driver_reset(self);
    if (self->owner)
        *self->owner = NULL;
    free(self);
}

void ss_driver_period(driver *self, ss_period period)
{
    self->link.shoot_out = period == SS_SHOOT_OUT_PERIOD;
    ss_scoreboard_period(&self->board, period);
}

static void show_score(driver *self)
{
    ss_view *view = &self->senses.view;
    if (self->link.score_told) {
        view->score = self->link.score;
        view->score_known = true;
    } else {
        ss_scoreboard_observe(&self->board, view, &self->senses.ball.ball);
        ss_scoreboard_show(&self->board, view);
    }
}

static uint32_t not_finite(const ss_wheels wheels[SS_TEAM_SIZE])
{
    uint32_t bits = 0;
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        if (!finite_number(wheels[i].left + wheels[i].right))
            bits |= (uint32_t)(!finite_number(wheels[i].left) + 2 * !finite_number(wheels[i].right))
                    << 2 * i;
    return bits;
}

void ss_driver_step(driver *self, const frame *seen)
{
    bool ready = team_is_ready(self);
    ss_sensing_observe(&self->senses, seen);
    show_score(self);
    self->senses.view.canvas = self->link.canvas;

    ss_wheels wheels[SS_TEAM_SIZE] = {{0, 0}};
    if (ready && self->link.team->step)
        self->link.team->step(self->context, &self->senses.view, wheels);
    self->link.not_finite = not_finite(wheels);
    ss_sensing_command(&self->senses, wheels);
}

ss_formation ss_driver_place(driver *self, ss_placement placement)
{
    bool ready = team_is_ready(self);
    placement = ss_sensing_placement(&self->senses, placement);
    ss_formation usual = ss_default_formation(&placement.restart);
    ss_formation formation = usual;
    if (ready && self->link.team->place)
        self->link.team->place(self->context, &placement, &formation);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        ss_pose *pose = &formation.robots[i];
        *pose = ss_on_field(pose->position) ? ss_sane_pose(*pose, i) : usual.robots[i];
    }
    self->placed_ball = formation.ball = ss_on_field(formation.ball) ? formation.ball : usual.ball;
    return formation;
}
