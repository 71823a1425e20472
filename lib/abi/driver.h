/* What all export adapters share: it creates the team, shows it each cycle, and makes its
 * answers legal. Everything here is in the team's own frame. */
#ifndef SS_ABI_DRIVER_H
#define SS_ABI_DRIVER_H

#include "abi/link.h"
#include "sensing/scoreboard.h"
#include "sensing/sensing.h"

typedef struct driver {
    module_link link; /* First, so that a link leads back to its driver. */
    bool attached;    /* The host is ours. */
    void **owner;     /* The module's instance pointer, if it has one. */
    host_link *host;  /* Without it, a classic module works out its side. */
    colour side;
    ss_network network; /* The team's own, where there is no `host`. */

    bool created;
    void *context;

    ss_vec placed_ball;
    sensing senses;
    scoreboard board;
} driver;

/* NULL if memory runs out. With an owner, it replaces the driver that the owner holds. */
driver *ss_driver_new(const ss_team *team, ss_rules rules, void **owner);
void ss_driver_free(driver *self);

/* Forget the match so far. The team is created again when it is next needed. */
void ss_driver_reset(driver *self);

void ss_driver_period(driver *self, ss_period period);

/* Any numbers may be in `seen`. The result is in self->senses.commanded, and is legal. */
void ss_driver_step(driver *self, const frame *seen);

ss_formation ss_driver_place(driver *self, ss_placement placement);

#endif
