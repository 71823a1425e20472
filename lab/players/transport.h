/* What player.c and the ways of reaching a team share. */
#ifndef LAB_PLAYERS_TRANSPORT_H
#define LAB_PLAYERS_TRANSPORT_H

#include <stdlib.h>

#include "abi/v5/import.h"
#include "os/files.h"
#include "players/player.h"

/* A script or a command may take this many timeouts to load what it needs. */
#define PROGRAM_START 10

#define report_incident(self, ...) log_incident(&(self)->incidents, (self)->cycle, __VA_ARGS__)

/* These fail if the team cannot be tried at all. One that breaks while it loads has faulted. */
bool connect_in_process(player *self, error *problem);
bool connect_child(player *self, error *problem);
bool connect_python(player *self, error *problem);
bool connect_server(player *self, error *problem);
bool connect_command(player *self, error *problem);

/* Makes a runner the player's channel, and waits for it to start and then to load the team. */
bool await_loading(player *self, child *runner, double seconds, error *problem);

/* Sends to that runner, and waits for its reply in self->answer. */
bool ask_child(player *self, const void *message, size_t size);

bool make_scratch(player *self, error *problem);

/* Has the team run from a copy of its held files. */
bool move_to_copy(player *self, error *problem);

static inline script_job script_place(const player *self)
{
    return (script_job){self->team->files->folder, self->opened_list};
}

/* An exchange, for a team that takes Simuro5v5's calls. */
static inline bool converse(player *self, const v5_calls *calls, const request *asked)
{
    bool answered = v5_converse(calls, self, &self->field, asked, &self->answer);
    if (asked->kind == STEP) {
        self->answer.step.canvas.count = 0;
        self->answer.step.not_finite = 0;
    }
    return answered;
}

#endif
