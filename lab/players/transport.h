/* What player.c and the ways of reaching a team share. */
#ifndef LAB_PLAYERS_TRANSPORT_H
#define LAB_PLAYERS_TRANSPORT_H

#include "abi/v5/import.h"
#include "os/system.h"
#include "players/player.h"

/* A script or a command may take this many timeouts to load what it needs. */
#define PROGRAM_START 10

/* Only the first of each kind is kept. Gives false. */
bool report_incident(player *self, incident_kind kind, const char *format, ...) PRINTF_LIKE(3, 4);
#define FAULT(self, ...) report_incident(self, INCIDENT_FAULT, __VA_ARGS__)

/* These fail if the team cannot be tried at all. One that breaks while it loads has faulted. */
bool connect_in_process(player *self, error *problem); /* Or else in a child, if it must be. */
bool connect_child(player *self, error *problem);
bool connect_python(player *self, error *problem);
bool connect_server(player *self, error *problem);
bool connect_command(player *self, error *problem);

/* Waits for the player's process to start, and then to load the team. */
bool await_loading(player *self, double seconds, error *problem);

/* Sends to that process, and waits for its reply in self->answer. */
bool ask_child(player *self, const void *message, size_t size);

bool make_scratch(player *self, error *problem);

/* Has the team run from a copy of its held files. */
bool move_to_copy(player *self, error *problem);

/* An exchange, for a team that takes Simuro5v5's calls. */
bool converse(player *self, const v5_calls *calls, const request *asked);

/* The time that a team has left to answer. It stands still while this process is suspended, for the
 * team may be too. A long gap shows that, so wait at most LONGEST_WAIT between two looks. */
typedef struct countdown {
    double left, looked;
} countdown;

bool has_time(countdown *timer); /* None is left after an interrupt. */

#endif
