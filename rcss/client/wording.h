/* The protocol in plain words, for a learner: advice on commands, and what messages say. */
#ifndef RCSS_CLIENT_WORDING_H
#define RCSS_CLIENT_WORDING_H

#include <stdio.h>

#include "rcss/lib/client.h"

typedef struct command_help {
    const char *name, *form, *meaning;
} command_help;

/* Ends with a row that has no name. */
extern const command_help server_commands[];

/* The row for the first command of a line, or NULL. */
const command_help *help_for(const char *line);

/* Why the server is going to drop a line, or do something else with it, or NULL. */
const char *silent_loss(const rcss_client *client, const char *line);

/* One line, without its newline. It may hold the server's text, so make it plain. */
void describe_message(FILE *out, const rcss_message *message, const rcss_state *me);

/* Lines that are safe to print: the map, the player's place, and what is in sight. */
void describe_sight(FILE *out, const rcss_state *me);

#endif
